// A scenario's spells in force and sightings: in the map file, in a battle and through the editor.

#include "app/games/battle/editor/map_clipboard.hpp"
#include "app/games/battle/editor/map_erase.hpp"
#include "sim/battle/rules/deployment.hpp"
#include "tests/input/editor_fixture.hpp"

namespace sandtable::app {
namespace {

constexpr const char* format_3_sample = SANDTABLE_ROOT "/tests/samples/scenario-format-3.json";

battle::Map saved_and_opened(const battle::Map& map) {
    return must(content::parse_map("", content::map_file_text(map, shipped_rules()), shipped_rules()));
}

TEST(ScenarioPast, TheSampleOfFormat3IsWrittenBackAsItIs) {
    battle::Map map = map_in(format_3_sample);
    EXPECT_EQ(content::map_file_text(map, shipped_rules()), must(os::read_file(format_3_sample)));
    for (battle::ArmySpec& army : map.armies) {
        for (battle::RegimentSpec& spec : army.regiments) spec = {spec.type, spec.position};
    }
    EXPECT_EQ(content::format_of(map), 2);
}

TEST(ScenarioPast, EachArmyStartsWithItsOwnSightingsAndTheSpellsRunOutOnTime) {
    battle::BattleFixture match(map_in(format_3_sample), 2, 1);
    begin(match.battle);
    const battle::View view = match.view(red);
    ASSERT_EQ(view.remembered.size(), 3U);
    EXPECT_EQ(
        view.remembered[0],
        (battle::Sighting{
            {blue, 1}, view.remembered[0].type, {at(-20, 30), Angle::from_degrees(135)}, 12, -85_ticks, true, false}));
    // Red does not know that the archers are lost, nor that the cavalry exists.
    EXPECT_EQ(std::pair(view.remembered[1].destroyed, view.remembered[2].destroyed), std::pair(false, true));
    EXPECT_EQ(view.own[0].route.back(), at(0, 60));
    EXPECT_EQ(view.armies[blue.index].regiments, 3);
    EXPECT_EQ(match.view(blue).known_position({red, 2}), at(10, -20));
    EXPECT_EQ(match.view(blue).known_position({red, 1}), std::nullopt);

    match.run(24_ticks);
    EXPECT_EQ(match.view(red).own[0].enchantments.size(), 2U);
    match.run(1_ticks);
    EXPECT_EQ(match.view(red).own[0].enchantments, std::vector{must(find_word("haste", shipped_rules().spell_ids()))});
}

TEST(ScenarioPast, AlliesShareTheLatestSightingAndOneByAnAllyOfTheRegimentDoesNothing) {
    battle::BattleFixture match(must(content::parse_map("", R"({"armies": [
        {"team": 1, "regiments": [{"unit_type": "mage", "x": -70, "y": -70}]},
        {"team": 1, "regiments": [{"unit_type": "mage", "x": -60, "y": -70, "last_seen": [{"by": 1, "x": 0, "y": 0}]}]},
        {"team": 2, "regiments": [{"unit_type": "mage", "x": 70, "y": 70, "last_seen": [
            {"by": "Blue", "x": 1, "y": 1, "seconds_ago": 3}, {"by": "1", "x": 2, "y": 2, "seconds_ago": 9}]}]}]})",
                                                        shipped_rules())),
                                3, 1);
    begin(match.battle);
    ASSERT_EQ(match.view(red).remembered.size(), 1U);
    EXPECT_EQ(match.view(red).known_position({gold, 1}), at(1, 1));
    EXPECT_TRUE(match.view(gold).remembered.empty());
}

TEST(ScenarioPast, ABadValueIsRefusedWithItsPathAndCause) {
    for (const auto& [keys, words] : std::initializer_list<std::pair<std::string, std::string_view>>{
             {R"("spells": [{"spell": "wrad"}])", "regiments[0].spells[0].spell"},
             {R"("spells": [{"spell": "fireball"}])", "fireball acts at once"},
             {R"("spells": [{"spell": "ward"}, {"spell": "Ward"}])", "ward is in the list twice"},
             {R"("spells": [{"spell": "ward", "seconds_left": 0}])", "seconds_left: must be a number from 0.1 to 600"},
             {R"("last_seen": [{"by": "red", "x": 0, "y": 0}])", "must be another army than red"},
             {R"("last_seen": [{"by": "gold", "x": 0, "y": 0}])", "last_seen[0].by"},
             {R"("last_seen": [{"by": 2, "x": 0, "y": 0}, {"by": "blue", "x": 1, "y": 1}])",
              "blue is in the list twice"},
             {R"("last_seen": [{"by": 2, "x": 81, "y": 0}])", "last_seen[0].x"},
             {R"("last_seen": [{"by": 2, "x": 0, "y": 0, "seconds_ago": -1}])", "seconds_ago"},
             {R"("last_seen": [{"by": 2, "x": 0, "y": 0, "destroyed": true}])", "only for a regiment with health 0"}}) {
        const std::string text = R"({"armies": [{"regiments": [{"unit_type": "mage", )" + keys + "}]}, {}]}";
        EXPECT_TRUE(is_refused(content::parse_map("", text, shipped_rules()), error::bad_file, words)) << keys;
    }
}

TEST(EditorMoment, SpellsAndSightingsStayWithTheirRegimentThroughErasingAndUndo) {
    const battle::Map original = map_in(format_3_sample);
    EditorFixture fixture(original);
    fixture.editor.select(MapObject::of({red, 1}));
    fixture.editor.erase_selected();
    EXPECT_EQ(fixture.roster(red), battle::Roster{original.armies[0].regiments[1]});
    EXPECT_EQ(saved_and_opened(fixture.editor.map()), fixture.editor.map());
    fixture.press('z', {.control = true});
    EXPECT_EQ(fixture.editor.map(), original);
}

TEST(EditorMoment, ACopyTakesItsSightingsAlongAndAMirrorImageGivesThemToTheMatchingSeat) {
    EditorFixture fixture(map_in(format_3_sample));
    fixture.editor.select(MapObject::of({red, 2}));
    const std::string text = must(copy_selection(fixture.editor));
    fixture.press('m');
    paste_objects(fixture.editor, text, at(25, -50));
    const battle::PastSighting copy = fixture.roster(red).at(2).sightings.at(0);
    const battle::PastSighting image = fixture.roster(blue).at(4).sightings.at(0);
    EXPECT_EQ(std::tuple(copy.by, copy.pose.position, copy.age), std::tuple(blue, at(15, -20), 1_s));
    EXPECT_EQ(std::tuple(image.by, image.pose.position, image.pose.facing),
              std::tuple(red, at(-15, 20), Angle::from_degrees(90)));

    MapEdit edit(map_in(format_3_sample), 2, false);
    edit.mirror_all();
    const battle::Map mirrored = saved_and_opened(edit.result());
    EXPECT_EQ(mirrored.armies[1].regiments.at(4).spells, mirrored.armies[0].regiments[0].spells);
    EXPECT_EQ(mirrored.armies[1].regiments.at(5).sightings.at(0).pose.position, at(-10, 20));
}

TEST(EditorMoment, SightingsByASeatThatTheMapLacksAreDropped) {
    battle::Map map = map_in(format_3_sample);
    map.armies.resize(3);
    map.armies[0].regiments[1].sightings.push_back({gold});
    EditorFixture three(map, 3);
    three.editor.select(MapObject::of({red, 2}));
    EditorFixture two;
    paste_objects(two.editor, must(copy_selection(three.editor)), std::nullopt);
    EXPECT_EQ(two.roster(red).at(0).sightings.size(), 1U);

    erase_seats_from(map, 2);
    EXPECT_EQ(map, map_in(format_3_sample));
}

}  // namespace
}  // namespace sandtable::app
