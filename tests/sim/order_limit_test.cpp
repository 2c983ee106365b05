#include "tests/sim/room_fixture.hpp"

namespace sandtable::match {
namespace {

const battle::OrderRequest hold{.regiment = "red-1"};

int accepted_of(Table& table, int orders) {
    int accepted = 0;
    for (int n = 0; n < orders; ++n) accepted += static_cast<int>(table.order(red, hold).has_value());
    return accepted;
}

Table battle_of(const SeatSetup& player, ClockSetup clock = {}) {
    Table table(match_of({player, idle_bot}, clock));
    table.begin_battle();
    return table;
}

TEST(OrderLimit, AnAgentMayGiveTwentyOrdersInAnyTenSeconds) {
    Table table = battle_of(agent);
    EXPECT_EQ(accepted_of(table, 5), 5);
    table.wait(6);
    EXPECT_EQ(accepted_of(table, 30), 15);
    const auto refused = table.order(red, hold);
    ASSERT_TRUE(is_refused(refused, error::rate_limited, "again in 4 s"));
    EXPECT_EQ(refused.error().retry_after_s, 4);
    table.wait(3.9);
    EXPECT_EQ(accepted_of(table, 30), 0);
    table.wait(0.1);
    EXPECT_EQ(accepted_of(table, 30), 5);
}

TEST(OrderLimit, ARefusedOrderDoesNotCount) {
    Table table = battle_of(agent);
    for (int n = 0; n < 30; ++n) EXPECT_FALSE(table.order(red, {.regiment = "red-99"}));
    EXPECT_EQ(accepted_of(table, 30), 20);
}

TEST(OrderLimit, DoesNotBindAHuman) {
    Table table = battle_of(human);
    EXPECT_EQ(accepted_of(table, 50), 50);
}

TEST(OrderLimit, BindsABot) {
    Table table(
        match_of({rush_bot, idle_bot}, {}, battle::Map{"Horde", "", {}, {battle::Roster(30), battle::Roster(1)}}));
    table.open();
    table.wait(9);
    EXPECT_EQ(table.told(red, "order").size(), 20U);
    table.wait(2);
    EXPECT_GE(table.told(red, "order").size(), 30U);
}

TEST(OrderLimit, InLockstepTheRefusalSaysToEndTheTurn) {
    Table table = battle_of(agent, lockstep);
    EXPECT_EQ(accepted_of(table, 20), 20);
    EXPECT_TRUE(is_refused(table.order(red, hold), error::rate_limited, "end the turn"));
    must(table.end_turn(red, 1));
    table.wait(0);
    EXPECT_EQ(accepted_of(table, 30), 20);
}

}  // namespace
}  // namespace sandtable::match
