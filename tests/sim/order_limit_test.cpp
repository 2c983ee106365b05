#include "tests/sim/room_fixture.hpp"

namespace sandtable::match {
namespace {

const battle::OrderRequest hold{.regiment = "red-1"};

int accepted_of(RoomFixture& fixture, int orders) {
    int accepted = 0;
    for (int n = 0; n < orders; ++n) accepted += static_cast<int>(fixture.order(red, hold).has_value());
    return accepted;
}

RoomFixture battle_of(const SeatSetup& player, ClockSetup clock = {}) {
    RoomFixture fixture(match_of({player, idle_bot}, clock));
    fixture.begin_battle();
    return fixture;
}

TEST(OrderLimit, AnAgentMayGiveTwentyOrdersInAnyTenSeconds) {
    RoomFixture fixture = battle_of(agent);
    EXPECT_EQ(accepted_of(fixture, 5), 5);
    fixture.wait(6);
    EXPECT_EQ(accepted_of(fixture, 30), 15);
    const auto refused = fixture.order(red, hold);
    ASSERT_TRUE(is_refused(refused, error::rate_limited, "again in 4 s"));
    EXPECT_EQ(refused.error().retry_after_s, 4);
    fixture.wait(3.9);
    EXPECT_EQ(accepted_of(fixture, 30), 0);
    fixture.wait(0.1);
    EXPECT_EQ(accepted_of(fixture, 30), 5);
}

TEST(OrderLimit, ARefusedOrderDoesNotCount) {
    RoomFixture fixture = battle_of(agent);
    for (int n = 0; n < 30; ++n) EXPECT_FALSE(fixture.order(red, {.regiment = "red-99"}));
    EXPECT_EQ(accepted_of(fixture, 30), 20);
}

TEST(OrderLimit, DoesNotApplyToAHuman) {
    RoomFixture fixture = battle_of(human);
    EXPECT_EQ(accepted_of(fixture, 50), 50);
}

TEST(OrderLimit, AppliesToABot) {
    RoomFixture fixture(
        match_of({rush_bot, idle_bot}, {}, battle::Map{"Horde", "", {}, {{battle::Roster(30)}, {battle::Roster(1)}}}));
    fixture.open();
    fixture.wait(9);
    EXPECT_EQ(fixture.event_texts(red, "order").size(), 20U);
    fixture.wait(2);
    EXPECT_GE(fixture.event_texts(red, "order").size(), 30U);
}

TEST(OrderLimit, InLockstepTheRefusalSaysToEndTheTurn) {
    RoomFixture fixture = battle_of(agent, lockstep);
    EXPECT_EQ(accepted_of(fixture, 20), 20);
    EXPECT_TRUE(is_refused(fixture.order(red, hold), error::rate_limited, "end the turn"));
    must(fixture.end_turn(red, 1));
    fixture.wait(0);
    EXPECT_EQ(accepted_of(fixture, 30), 20);
}

}  // namespace
}  // namespace sandtable::match
