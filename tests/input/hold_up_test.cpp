// Tests what the regiment's panel says of a regiment that is held up, slowed or waiting.

#include <set>

#include <gmock/gmock.h>

#include "app/games/battle/story/hold_up_text.hpp"
#include "app/games/battle/story/obstruction.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::app::hold_up_test {
namespace {

using battle::BattleFixture;
using battle::id_of;
using testing::MatchesRegex;

const std::string narrow_ford =
    R"({"kind": "river", "width": 8, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}],
        "fords": [{"x": 0, "y": 0, "width": 8}]})";

/// A battle whose every tick goes to Red's log.
struct WatchedBattle {
    BattleFixture field;
    HoldUpLog log = {};

    void run(Ticks duration) {
        for (Ticks done; done < duration; done += 1_ticks) {
            field.run(1_ticks);
            log.add(field.view(red));
        }
    }
    [[nodiscard]] std::string text_in(const battle::View& view, const std::string& id) const {
        return hold_up_text(view, *view.find_own(id_of(id)), &log).sentence;
    }
    [[nodiscard]] std::string text(const std::string& id) const { return text_in(field.view(red), id); }
};

WatchedBattle jam_at_a_ford() {
    WatchedBattle jam{BattleFixture(
        {{{"spearmen", 0, -10}, {"swordsmen", 0, -18}, {"great_weapons", 0, -26}}, {{"spearmen", 0, 4, battle::south}}},
        {.terrain = narrow_ford})};
    jam.field.attack("red-1", "blue-1");
    jam.field.move("red-2", 0, 40);
    jam.field.move("red-3", 0, 40);
    return jam;
}

TEST(HoldUps, NameTheFightAndTheQueueBehindItAndCountFromWhenTheRegimentStopped) {
    WatchedBattle jam = jam_at_a_ford();
    jam.run(5_s);
    const battle::View marching = jam.field.view(red);
    Ticks stopped_at;
    while (jam.field.battle.time < 30_s) {
        jam.run(1_ticks);
        if (!within({}, jam.field["red-2"].velocity, 2_cm)) stopped_at = jam.field.battle.time;
    }
    EXPECT_THAT(jam.text("red-2"), MatchesRegex("Held up [0-9]+ s at the ford by red-1, which is fighting"));
    EXPECT_THAT(jam.text("red-3"),
                MatchesRegex("Held up [0-9]+ s in a queue at the ford, behind red-2. Further on, red-1 is fighting"));
    EXPECT_EQ(jam.text("red-1"), "") << "it is fighting";
    ASSERT_LT(stopped_at, 20_s);
    EXPECT_LE(abs(must(jam.log.held_up_since(id_of("red-2"), 30_s)) - stopped_at), 15_ticks);
    EXPECT_EQ(jam.text_in(marching, "red-2"), "") << "a seek back to before the jam";

    const battle::View view = jam.field.view(red);
    EXPECT_EQ(hold_up_text(view, *view.find_own(id_of("red-2")), nullptr).sentence,
              "Held up at the ford by red-1, which is fighting");
    jam.field.move("red-3", 0, -60);
    jam.run(10_s);
    EXPECT_EQ(jam.text("red-3"), "");
}

TEST(HoldUps, WheelingSlowGroundAndKeepingPaceAreNone) {
    for (const std::string_view type : {"spearmen", "knights"}) {
        WatchedBattle march{
            BattleFixture({{{type, 0, -20, battle::south}}, {battle::blue_reserve}},
                          {.terrain = narrow_ford + R"(, {"kind": "marsh", "x": 0, "y": 16, "radius": 6})"})};
        must(march.field.order({.regiment = "red-1",
                                .kind = battle::OrderKind::move,
                                .place = at(0, 16),
                                .max_speed = type == "knights" ? std::optional(60_cm) : std::nullopt}));
        std::set<std::string> texts;
        while (march.field["red-1"].order) {
            march.run(1_ticks);
            ASSERT_EQ(march.log.held_up_since(id_of("red-1"), march.field.battle.time), std::nullopt) << type;
            texts.insert(march.text("red-1"));
        }
        EXPECT_THAT(texts, testing::ElementsAre("", "Slowed to 50% by the ford", "Slowed to 50% by the marsh")) << type;
    }
}

TEST(HoldUps, ARiverWithNoFordIsNamed) {
    WatchedBattle march{BattleFixture({{{"spearmen", 0, -12}}, {battle::blue_reserve}},
                                      {.terrain = R"({"kind": "river", "width": 8, "fords": [],
                                                      "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}]})"})};
    // A player's order would be refused, but a scenario's is not checked.
    march.field["red-1"].order = battle::Order{battle::MoveOrder{at(0, 30)}};
    march.run(15_s);
    EXPECT_THAT(march.text("red-1"), MatchesRegex("Held up [0-9]+ s by the river.*"));
}

TEST(HoldUps, AWaitSaysWhatItIsFor) {
    WatchedBattle wait{BattleFixture({{{"knights", 0, -20}}, {{"spearmen", 0, 30, battle::south}}})};
    wait.run(2_s);
    must(wait.field.order({.regiment = "red-1",
                           .kind = battle::OrderKind::attack,
                           .target = "blue-1",
                           .not_before = 10_s,
                           .wait_until = battle::WaitCondition::target_near}));
    wait.run(51_ticks);
    EXPECT_EQ(wait.text("red-1"), "Waiting 5 s for the clock to reach 00:10");
    wait.run(7_s);
    EXPECT_EQ(wait.text("red-1"), "Waiting 12 s for blue-1 to come near");
    wait.field.hold("red-1");
    EXPECT_EQ(wait.text("red-1"), "");
}

TEST(HoldUps, EveryBlockThatTheRulesReportIsExplainedByWhatTheArmySees) {
    int blocks = 0;
    int explained = 0;
    for (const std::uint64_t seed : {1U, 2U}) {
        BattleFixture field(must(battle::read_scenario(R"({"terrain": [)" + narrow_ford + "]}")), 2, seed);
        std::vector<std::unique_ptr<battle::Bot>> bots;
        for (const Seat seat : {red, blue}) {
            bots.push_back(battle::make_bot(seat == red ? "rush" : "tactician", seed, seat));
            deploy_the_rest(field.battle, seat);
        }
        begin(field.battle);
        HoldUpLog log;
        field.play_out(bots, [&] {
            const battle::View view = field.view(red);
            log.add(view);
            for (const battle::OwnRegiment& regiment : view.own) {
                if (!regiment.blocked || !is_on_the_march(regiment) || view.time.count % ticks_per_second != 0)
                    continue;
                ++blocks;
                EXPECT_TRUE(hold_up_text(view, regiment, &log).is_held_up);
                const auto blocker = obstruction_of(view, regiment).blocker;
                explained += blocker && log.held_up_since(regiment.id, view.time) ? 1 : 0;
                EXPECT_TRUE(!blocker || field[blocker->text()].seen_by.has(red));
            }
        });
    }
    ASSERT_GT(blocks, 50);
    EXPECT_GT(explained * 100, blocks * 95) << explained << " of " << blocks;
    RecordProperty("explained", std::to_string(explained) + " of " + std::to_string(blocks));
}

}  // namespace
}  // namespace sandtable::app::hold_up_test
