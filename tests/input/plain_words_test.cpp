// Tests the names of players and regiments, and the feed's sentences.

#include <gmock/gmock.h>

#include "app/games/battle/scene/battle_stats.hpp"
#include "app/games/battle/story/battle_event_text.hpp"
#include "app/games/battle/story/battle_feed.hpp"
#include "app/games/hex/story/hex_event_text.hpp"
#include "app/games/registry.hpp"
#include "app/story/player_names.hpp"
#include "sim/replay/playback.hpp"
#include "tests/sim/room_fixture.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::app::plain_words_test {
namespace {

using battle::id_of;
using match::RoomFixture;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::Not;

/// Standard armies that have just deployed. Red's agent is called "claude".
class PlainWordsTest : public testing::Test {
protected:
    PlainWordsTest() {
        fixture.begin_battle();
        fixture.room.seat_agent(red, "claude", fixture.now);
    }

    [[nodiscard]] match::PlayerSnapshot snapshot(Viewer viewer = spectator) const {
        return fixture.room.snapshot().for_viewer(viewer);
    }

    RoomFixture fixture{match::match_of({match::agent, match::human}, match::lockstep)};
};

std::vector<const match::Event*> newest_first(const match::EventLog& log) {
    std::vector<const match::Event*> events;
    for (std::size_t id = log.size(); id > log.oldest(); --id) events.push_back(&log[id - 1]);
    return events;
}

std::vector<std::string> texts_of(const std::vector<FeedLine>& lines) {
    std::vector<std::string> texts;
    for (const FeedLine& line : lines) texts.push_back(line.text);
    return texts;
}

/// An event by Red's knights against Blue's archers, as a room publishes it.
match::Event published(battle::Event event, Ticks time = {}) {
    event.actor = id_of("red-7");
    event.target = id_of("blue-5");
    event.place = at(3, 4);
    return {.time = time,
            .kind = std::string(name_of(event.kind)),
            .text = event_text(event, *battle::shipped().rules()),
            .seat = red,
            .subjects = {{"regiment_id", "red-7"}, {"target_regiment_id", "blue-5"}}};
}

TEST_F(PlainWordsTest, ARegimentIsNamedByItsPlayerAndAHumanReadsYour) {
    const match::Event clash = published({.kind = battle::EventKind::clash, .arc = battle::Arc::rear, .charged = true});
    const match::PlayerSnapshot all = snapshot();
    EXPECT_EQ(plain_event_text(clash, BattleNames(all)), "Claude's knights hit the archers in the rear");
    const match::PlayerSnapshot humans = snapshot(blue);
    EXPECT_EQ(BattleNames(humans).regiment(id_of("blue-5"), red), "your archers");
    EXPECT_EQ(BattleNames(humans).regiment(id_of("red-7")), "Claude's regiment 7") << "its type has not been seen";
    const match::PlayerSnapshot agents = snapshot(red);
    EXPECT_EQ(BattleNames(agents).regiment(id_of("red-7")), "Claude's knights") << "whoever watches is not Claude";
}

TEST(PlayerNames, AColourStandsInForANameThatCouldMislead) {
    const auto names_for = [](const std::string& first, const std::string& second) {
        RoomFixture fixture(match::match_of({match::agent, match::agent, match::rush_bot}));
        fixture.open();
        fixture.room.seat_agent(red, first, fixture.now);
        fixture.room.seat_agent(blue, second, fixture.now);
        return std::vector{player_name(fixture.status(), red), player_name(fixture.status(), blue),
                           player_name(fixture.status(), gold)};
    };
    EXPECT_THAT(names_for("claude", "gpt-5"), ElementsAre("Claude", "gpt-5", "Gold"));
    EXPECT_THAT(names_for("claude", "Claude"), ElementsAre("Red", "Blue", "Gold"));
    EXPECT_THAT(names_for("Blue", "You"), ElementsAre("Red", "Blue", "Gold"));
    EXPECT_THAT(names_for("{0} %s", ""), ElementsAre("{0} %s", "Blue", "Gold"));
}

TEST(ScenarioNames, AreUsedAndOutlastTheSighting) {
    const battle::Map map = must(battle::read_scenario(R"({"armies": [
        {"name": "The English", "regiments": [{"unit_type": "spearmen", "x": 0, "y": -30}]},
        {"name": "The French", "regiments": [{"unit_type": "knights", "name": "The Dauphin", "x": 0, "y": 30}]}]})"));
    RoomFixture fixture(match::match_of({match::idle_bot, match::agent}, {}, map));
    fixture.begin_battle();
    BattleStats stats;
    stats.add(fixture.view(red));
    must(fixture.order(blue, {.regiment = "blue-1", .kind = battle::OrderKind::move, .place = at(0, 70)}));
    fixture.wait(20);
    ASSERT_TRUE(fixture.view(red).seen.empty());
    const match::PlayerSnapshot snapshot = fixture.room.snapshot().for_viewer(red);
    EXPECT_EQ(BattleNames(snapshot, &stats).regiment(id_of("blue-1")), "the Dauphin");
    EXPECT_EQ(BattleNames(snapshot, &stats).regiment(id_of("red-1")), "the spearmen of the English");
}

TEST_F(PlainWordsTest, EachKindOfEventInTheFeedIsReadBackAndHasNoIdOrCoordinates) {
    using enum battle::EventKind;
    const match::PlayerSnapshot all = snapshot();
    // Orders have words of their own. The feed leaves out the others, but for a warning that is plain already.
    const std::array left_alone{order, order_started, arrived,        target_gone,    target_fled,
                                ford,  lost_sight,    spell_withheld, silence_warning};
    for (int number = 0; number <= std::to_underlying(removed); ++number) {
        const auto kind = static_cast<battle::EventKind>(number);
        if (std::ranges::count(left_alone, kind) > 0) continue;
        for (int cause = 0; cause <= std::to_underlying(battle::EventCause::rocks); ++cause) {
            const match::Event event =
                published({.kind = kind,
                           .cause = static_cast<battle::EventCause>(cause),
                           .team_goal = {.kind = battle::GoalKind::reach, .regiment = id_of("red-1")},
                           .team = "red"});
            EXPECT_EQ(facts_of(event).kind, kind) << event.text;
            EXPECT_THAT(plain_event_text(event, BattleNames(all)), Not(ContainsRegex("(red|blue)-[0-9]|[({]")));
        }
    }
}

TEST_F(PlainWordsTest, OneOrderToEightRegimentsIsOneLine) {
    battle::OrderRequest advance{.regiment = "", .kind = battle::OrderKind::move, .place = at(0, 0), .reason = "Go"};
    for (int number = 1; number <= 8; ++number) advance.regiments.push_back(battle::RegimentId{red, number}.text());
    must(fixture.order(red, advance));
    must(fixture.order(red, {.regiment = "red-1", .facing = Angle{}, .queue = true}));
    must(fixture.order(red, {.regiment = "red-5", .facing = Angle{}, .queue = true}));
    must(
        fixture.order(red, {.regiment = "red-8", .kind = battle::OrderKind::cast, .target = "red-7", .spell = "ward"}));
    const match::PlayerSnapshot all = snapshot();
    const std::vector<FeedLine> lines = battle_feed(newest_first(all.events), BattleNames(all), 3);
    ASSERT_THAT(texts_of(lines), ElementsAre("Claude ordered the mage to cast ward on the knights",
                                             "Claude then ordered the spearmen #1 and the archers to hold",
                                             "Claude ordered 8 regiments to move north"));
    EXPECT_EQ(lines[2].reason, "Go");
}

TEST_F(PlainWordsTest, ContactThatComesAndGoesIsOneLine) {
    using enum battle::EventKind;
    const std::array events{published({.kind = clash, .arc = battle::Arc::flank}, 100_s),
                            published({.kind = clash, .arc = battle::Arc::flank}, 9_s),
                            published({.kind = clash, .arc = battle::Arc::flank}, 8_s), published({.kind = clash}, 4_s),
                            published({.kind = clash, .charged = true}, 1_s)};
    std::vector<const match::Event*> pointers;
    for (const match::Event& event : events) pointers.push_back(&event);
    const match::PlayerSnapshot all = snapshot();
    EXPECT_THAT(
        texts_of(battle_feed(pointers, BattleNames(all), 10)),
        ElementsAre("Claude's knights caught the archers in the flank",
                    "Claude's knights caught the archers in the flank", "Claude's knights crashed into the archers"));
}

TEST(PlainWords, TheSampleReplaysHaveNoIdOrCoordinatesInTheirFeeds) {
    for (const std::string name : {"1", "1-blows", "1-hexwar", "2"}) {
        replay::Playback playback = must(replay::Playback::open(
            SANDTABLE_ROOT "/tests/samples/replay-format-" + name + ".jsonl.gz", replay_formats(game_list())));
        const match::PlayerSnapshot last = playback.at(playback.replay().moments().size() - 1).for_viewer(spectator);
        std::vector<const match::Event*> events = newest_first(last.events);
        std::erase_if(events, [](const match::Event* event) { return !event->seat || event->noisy; });
        const std::vector<FeedLine> lines =
            name == "1-hexwar" ? hex_feed(events, last, 1000) : battle_feed(events, BattleNames(last), 1000);
        EXPECT_FALSE(lines.empty()) << name;
        EXPECT_THAT(texts_of(lines), testing::Each(Not(ContainsRegex("(red|blue|gold|violet)-[0-9]|[0-9], -?[0-9]"))));
    }
}

}  // namespace
}  // namespace sandtable::app::plain_words_test
