#include "app/games/battle/editor/playtest/playtest_lab.hpp"

#include <chrono>
#include <thread>

#include <gmock/gmock.h>

#include "tests/input/editor_fixture.hpp"

namespace sandtable::app {
namespace {

using testing::HasSubstr;

/// Two regiments that meet at x 30, y 0 within seconds, so that a game is quick.
constexpr std::string_view lab_duel = R"({"format": 2, "name": "Duel", "time_limit_s": 20, "terrain": [], "armies": [
    {"bot": "rush", "regiments": [{"unit_type": "swordsmen", "x": 30, "y": -14, "facing": 90}]},
    {"bot": "rush", "regiments": [{"unit_type": "swordsmen", "x": 30, "y": 14, "facing": 270}]}]})";

/// An editor on the duel, with its lab. The map's file exists only if `is_saved`.
struct LabFixture {
    explicit LabFixture(bool is_saved = false)
        : fixture(must(content::parse_map(file, std::string(lab_duel), shipped_rules())), 2, file) {
        if (is_saved) must(os::write_file(file, std::string(lab_duel)));
        lab.runner().set_batch(4);
    }

    template <class Condition>
    void advance_until(Condition holds) {
        for (lab.advance(); !holds(); lab.advance()) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    std::shared_ptr<const PlaytestResults> finish() {
        advance_until([&] { return !lab.runner().is_running(); });
        EXPECT_EQ(lab.runner().problem(), "");
        return lab.runner().results();
    }
    std::shared_ptr<const PlaytestResults> playtest() {
        lab.open_and_play(editor);
        return finish();
    }
    void change_map(const std::function<void(battle::Map&)>& change) {
        battle::Map map = editor.map();
        change(map);
        EXPECT_TRUE(editor.replace_map(map)) << editor.message();
        editor.advance(0);
    }
    void weaken_red() {
        change_map([](battle::Map& map) { map.armies[0].regiments[0].health = 30_percent; });
    }
    void press(Key key, KeyModifiers modifiers = {}) {
        lab.handle({.kind = InputEvent::Kind::keystroke, .modifiers = modifiers, .key = key}, editor);
    }
    void drag(glm::vec2 from, glm::vec2 to) {
        const Viewport viewport = editor.view().viewport();
        lab.handle({.kind = InputEvent::Kind::press, .pointer = viewport.pixel_of(from)}, editor);
        lab.handle({.kind = InputEvent::Kind::release, .pointer = viewport.pixel_of(to)}, editor);
    }
    void click(glm::vec2 place) { drag(place, place); }
    [[nodiscard]] HeatSpot spot() const { return lab.heat().spot().value_or(HeatSpot()); }
    [[nodiscard]] std::string note() const { return playtest_request_for(editor, {}, 1).comparison_note; }

    ScratchFolder folder;
    std::filesystem::path file = folder.path() / "duel.json";
    EditorFixture fixture;
    MapEditor& editor = fixture.editor;
    PlaytestLab lab;
};

std::vector<std::uint64_t> lab_seeds_of(const VersionResults& version) {
    std::vector<std::uint64_t> seeds;
    for (const auto& [seed, outcome] : version.stats.outcomes()) seeds.push_back(seed);
    return seeds;
}

TEST(PlaytestLab, PlaysSeedsFromOneWithTheMapsBotsAndAddsGamesOnTop) {
    LabFixture f;
    const auto first = f.playtest();
    EXPECT_THAT(lab_seeds_of(first->after), testing::ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(first->after.variant.players, testing::ElementsAre("rush", "rush"));

    f.press(key::escape);
    EXPECT_EQ(f.playtest(), first) << "Opening the lab again plays nothing";
    f.press(' ');
    const auto more = f.finish();
    EXPECT_THAT(lab_seeds_of(more->after), testing::ElementsAre(1, 2, 3, 4, 5, 6, 7, 8));

    LabFixture at_once;
    at_once.lab.runner().set_batch(8);
    EXPECT_EQ(at_once.playtest()->after.stats.units()[0].damage_dealt, more->after.stats.units()[0].damage_dealt);
}

TEST(PlaytestLab, AStoppedRunKeepsItsGames) {
    LabFixture f;
    f.lab.runner().set_batch(1'000'000);
    f.lab.open_and_play(f.editor);
    f.advance_until([&] { return f.lab.runner().games_done() > 0; });
    const std::size_t seen = f.lab.runner().games_done();
    f.press(' ');
    EXPECT_GE(f.finish()->after.report.games, seen);
    EXPECT_LT(f.lab.runner().games_done(), 1'000'000U);
    EXPECT_NE(f.lab.heat().overlay(), nullptr);
}

TEST(PlaytestLab, ARunThatIsReplacedAddsNothingToTheNewOne) {
    LabFixture f;
    f.lab.runner().set_batch(1'000'000);
    f.lab.open_and_play(f.editor);
    f.weaken_red();
    f.lab.runner().play(f.editor);
    f.lab.runner().set_batch(3);
    const auto results = f.finish();
    EXPECT_THAT(lab_seeds_of(results->after), testing::ElementsAre(1, 2, 3));
    EXPECT_EQ(results->after.report.seats[0].wins, 0U);
}

TEST(PlaytestLab, ResultsAreOutdatedByWhatChangesTheGames) {
    LabFixture f;
    PlaytestRunner& runner = f.lab.runner();
    f.playtest();
    f.change_map([](battle::Map& map) { map.name = map.description = "Another"; });
    EXPECT_EQ(runner.change(f.editor), PlaytestChange::none);
    f.weaken_red();
    EXPECT_EQ(runner.change(f.editor), PlaytestChange::map);
    f.press('z', {.control = true});
    EXPECT_EQ(runner.change(f.editor), PlaytestChange::none);

    runner.step_bot(f.editor.map(), Seat{1}, 1);
    EXPECT_EQ(runner.change(f.editor), PlaytestChange::bots);
    const auto results = f.playtest();
    EXPECT_THAT(results->after.variant.players, testing::ElementsAre("rush", "recruit"));
    LabFixture fresh;
    fresh.lab.runner().step_bot(fresh.editor.map(), Seat{1}, 1);
    EXPECT_EQ(fresh.playtest()->after.stats.units()[0].damage_dealt, results->after.stats.units()[0].damage_dealt);
}

TEST(PlaytestLab, ComparesAnEditedMapWithItsFile) {
    LabFixture f(true);
    const auto unchanged = f.playtest();
    EXPECT_FALSE(unchanged->before);
    EXPECT_THAT(unchanged->request.comparison_note, HasSubstr("plays the same as duel.json"));

    f.weaken_red();
    const auto compared = f.playtest();
    const PlaytestResults& results = *compared;
    if (!results.before || !results.difference) FAIL() << results.request.comparison_note;
    EXPECT_EQ(results.before->report.seats[0].wins, unchanged->after.report.seats[0].wins);
    EXPECT_EQ(results.difference->games, 4U);
    EXPECT_LT(results.difference->shares[0].value, 0);

    f.press('3');
    f.click({30, 0});
    const HeatSpot after = f.spot();
    f.press('b');
    EXPECT_EQ(after.games.get(), &results.after);
    EXPECT_EQ(f.spot().games.get(), &*results.before);
    f.press('h');
    EXPECT_EQ(f.lab.heat().choice().version, HeatVersion::after) << "The map is edited under its own heat";
}

TEST(PlaytestLab, SaysWhyItDoesNotCompare) {
    LabFixture f;
    EXPECT_THAT(f.note(), HasSubstr("There is no saved version"));
    must(os::write_file(f.file, R"({"terrain": [{"kind": "lava"}]})"));
    EXPECT_THAT(f.note(), testing::AllOf(HasSubstr("The saved version has an error"), HasSubstr("lava")));
    must(os::write_file(f.file, std::string(lab_duel)));
    f.editor.set_seats(3);
    EXPECT_THAT(f.note(), HasSubstr("The saved version has 2 seats and this one has 3"));
    EXPECT_FALSE(playtest_request_for(f.editor, {}, 1).saved_map);
}

TEST(PlaytestLab, AClickListsTheGamesOfASpotAndOpensOneJustBeforeItsMoment) {
    LabFixture f;
    f.playtest();
    f.click({-40, 0});
    EXPECT_TRUE(f.lab.heat().spot());
    EXPECT_THAT(f.spot().moments, testing::IsEmpty());
    f.press(key::escape);
    f.drag({30, 0}, {20, 0});
    EXPECT_FALSE(f.lab.heat().spot()) << "A drag pans the camera";

    f.click({30, 0});
    f.press(key::tab);
    f.press(key::tab);
    ASSERT_EQ(f.spot().moments.size(), 4U);
    const playtest::HeatMoment moment = f.spot().moments[1];
    EXPECT_EQ(moment.seat, Seat{1});
    f.lab.open_moment(1);
    f.advance_until([&] { return f.lab.loader().is_ready(); });
    auto replay = f.lab.take_replay(f.editor);
    if (!replay) FAIL() << f.editor.message();
    EXPECT_EQ(replay->playback.at(0).seed, moment.seed);
    EXPECT_EQ(replay->playback.replay().moments().back().time, f.spot().games->stats.outcomes().at(moment.seed).length);
    EXPECT_EQ(replay->time, moment.time - 3_s);
    EXPECT_LT(glm::distance(replay->place, {30, 0}), 7);
    EXPECT_FALSE(f.lab.take_replay(f.editor));
}

TEST(PlaytestLab, NothingIsEditedWhileItIsOpenAndAToolsKeyClosesIt) {
    LabFixture f;
    const MapObject regiment = MapObject::of(battle::RegimentId{Seat{0}, 1});
    f.editor.select(regiment);
    f.playtest();
    f.press(key::erase);
    f.drag({30, -14}, {0, 0});
    EXPECT_FALSE(f.editor.document().undo_stack().can_undo());

    f.press('v');
    EXPECT_FALSE(f.lab.is_open());
    EXPECT_EQ(f.editor.selected(), regiment);
    EXPECT_NE(f.lab.shown_heat(), nullptr);
    f.lab.toggle_heat_while_editing();
    EXPECT_EQ(f.lab.shown_heat(), nullptr);
    f.lab.open(f.editor);
    EXPECT_NE(f.lab.shown_heat(), nullptr);
}

}  // namespace
}  // namespace sandtable::app
