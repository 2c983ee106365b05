#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

const BattleOptions agent{.red_is_an_agent = true};

TEST(SilentAgent, AfterFortyFiveSecondsIdleRegimentsSetOffForTheClosestVisibleEnemy) {
    BattleFixture field({{{"swordsmen"}}, {{"spearmen", 40, 0}, {"spearmen", -30, 0}}}, agent);
    field.run(45_s - 1_ticks);
    EXPECT_EQ(field.activity("red-1"), Activity::idle);
    field.run(1_ticks);
    EXPECT_EQ(field.activity("red-1"), Activity::moving);
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-1"));
    EXPECT_EQ(field.events(EventKind::clash)[0].target, id_of("blue-2"));
}

TEST(SilentAgent, WithNoEnemyInSightTheySetOffForTheOrigin) {
    BattleFixture field({{{"knights", -60, -40}}, {blue_reserve}}, agent);
    field.run(120_s);
    EXPECT_LE(metres_between(field["red-1"].position(), {}), 5);
    EXPECT_EQ(field.activity("red-1"), Activity::idle);
}

TEST(SilentAgent, ACasterSetsOffTooButHaltsAtSpellRange) {
    BattleFixture field({{{"mage", 0, -50}}, {{"spearmen", 0, 0, south}}}, agent);
    field.run(120_s);
    EXPECT_NEAR(field["red-1"].position().y.amount(), -35, 0.2);
    EXPECT_TRUE(field.events(EventKind::clash).empty());
}

TEST(SilentAgent, HoldCountsAsSomethingToDo) {
    BattleFixture field({{{"knights", -60, -40}}, {blue_reserve}}, agent);
    field.hold("red-1");
    field.run(120_s);
    EXPECT_EQ(field["red-1"].position(), at(-60, -40));
    EXPECT_TRUE(field.events(EventKind::auto_advance).empty());
}

TEST(SilentAgent, AnyOrderRestartsTheCount) {
    BattleFixture field({{{"knights", -60, -40}, red_reserve}, {blue_reserve}}, agent);
    field.run(50_s);
    field.hold("red-2");
    EXPECT_EQ(field.view(red).auto_advance_in, 45_s);
    EXPECT_EQ(field.speed_of("red-1"), 0);
    ASSERT_TRUE(field.run_until(EventKind::auto_advance, ""));
    EXPECT_EQ(field.battle.time, 95_s);
}

TEST(SilentAgent, IsWarnedFifteenSecondsBeforeAndNobodyElseIs) {
    BattleFixture field({{red_reserve}, {blue_reserve}}, agent);
    ASSERT_TRUE(field.run_until(EventKind::silence_warning, ""));
    EXPECT_EQ(field.battle.time, 30_s);
    EXPECT_EQ(field.events(EventKind::silence_warning)[0].audience, SeatSet(red));
}

}  // namespace
}  // namespace sandtable::battle
