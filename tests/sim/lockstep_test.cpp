#include "tests/sim/room_fixture.hpp"

namespace sandtable::match {
namespace {

using battle::OrderKind;
using battle::Orders;

RoomFixture battle_of(std::vector<SeatSetup> seats, ClockSetup clock = lockstep) {
    RoomFixture fixture(match_of(std::move(seats), clock));
    fixture.begin_battle();
    return fixture;
}

Orders all_to_the_centre(Seat seat) {
    Orders orders;
    for (int number = 1; number <= 8; ++number) {
        orders.requests.push_back({.regiment = battle::RegimentId{seat, number}.text(),
                                   .kind = OrderKind::move,
                                   .place = Point{},
                                   .engage = true});
    }
    return orders;
}

TEST(Lockstep, BeginsAtTurnOneWithTheClockStopped) {
    RoomFixture fixture = battle_of({agent, idle_bot});
    fixture.wait(100);
    EXPECT_EQ(fixture.status().turn, 1);
    EXPECT_EQ(fixture.status().time, 0_s);
}

TEST(Lockstep, RunsTenSecondsOnceEveryAgentAndHumanHasEndedTheTurn) {
    RoomFixture fixture = battle_of({agent, human, rush_bot});
    must(fixture.end_turn(red, 1));
    fixture.wait(10);
    EXPECT_EQ(fixture.status().time, 0_s);
    EXPECT_EQ(fixture.status().status_of(red), "turn_ended");
    EXPECT_EQ(fixture.status().status_of(blue), "thinking");
    must(fixture.end_turn(blue, 1));
    fixture.wait(10);
    EXPECT_EQ(fixture.status().time, 10_s);
    EXPECT_EQ(fixture.status().turn, 2);
}

TEST(Lockstep, TheTurnsLengthAndSpeedCanBeSet) {
    RoomFixture fixture = battle_of({agent, idle_bot}, {.kind = ClockKind::lockstep, .speed = 2, .turn_length = 4_s});
    must(fixture.end_turn(red, 1));
    fixture.wait(1);
    EXPECT_EQ(fixture.status().time, 2_s);
    EXPECT_TRUE(is_refused(fixture.order(red, {.regiment = "red-1"}), error::stale_turn, "Wait for turn 2"));
    fixture.wait(5);
    EXPECT_EQ(fixture.status().time, 4_s);
}

TEST(Lockstep, AnAgentHasTwoMinutesForATurn) {
    RoomFixture fixture = battle_of({agent, idle_bot});
    fixture.wait(119.9);
    EXPECT_EQ(fixture.status().turn, 1);
    fixture.wait(0.1);
    EXPECT_EQ(fixture.status().turn, 2);
    EXPECT_EQ(fixture.event_texts(red, "timeout"), std::vector<std::string>{"Red ran out of time for turn 1"});
    fixture.wait(120);
    EXPECT_EQ(fixture.status().turn, 3);
}

TEST(Lockstep, AHumanHasNoLimit) {
    RoomFixture fixture = battle_of({human, agent});
    fixture.wait(10'000);
    EXPECT_EQ(fixture.status().turn, 1);
    must(fixture.end_turn(red, 1));
    fixture.wait(0);
    EXPECT_EQ(fixture.status().turn, 2);
}

TEST(Lockstep, TwoHumansAlwaysTakeTurns) {
    EXPECT_EQ(battle_of({human, human}, {}).status().turn, 1);
}

TEST(Lockstep, EndingAnEndedTurnAgainSkipsNoTurnAndRepeatsNoOrder) {
    RoomFixture fixture = battle_of({agent, agent});
    const Orders hold{{{.regiment = "red-1"}}};
    EXPECT_TRUE(must(fixture.end_turn(red, 1, hold)).has_value());
    EXPECT_FALSE(must(fixture.end_turn(red, 1, hold)).has_value());
    must(fixture.end_turn(blue, 1));
    fixture.wait(0);
    EXPECT_FALSE(must(fixture.end_turn(red, 1, hold)).has_value());
    EXPECT_TRUE(fixture.status().awaits(red));
    EXPECT_EQ(fixture.event_texts(red, "order").size(), 1U);
}

TEST(Lockstep, AnotherTurnThanTheCurrentIsRefused) {
    RoomFixture fixture = battle_of({agent, idle_bot});
    EXPECT_TRUE(is_refused(fixture.end_turn(red, 2), error::stale_turn, "it is turn 1"));
    must(fixture.end_turn(red, 1));
    fixture.wait(0);
    EXPECT_TRUE(is_refused(fixture.act(red, all_to_the_centre(red), 1), error::stale_turn, "It is turn 2"));
    EXPECT_TRUE(fixture.act(red, all_to_the_centre(red), 2));
}

TEST(Lockstep, ARealTimeMatchHasNoTurnToEnd) {
    EXPECT_TRUE(is_refused(battle_of({agent, idle_bot}, {}).end_turn(red, 1), error::wrong_phase, "real time"));
}

TEST(Lockstep, DoesNotWaitForAnArmyThatIsBroken) {
    const battle::Map trap{
        "Trap",
        "",
        {},
        {{battle::Roster{{6, at(0, -2)}}}, {battle::Roster{{2, at(0, 0.6)}}}, {battle::Roster{{0, at(-70, 70)}}}}};
    RoomFixture fixture(match_of({human, idle_bot, idle_bot}, lockstep, trap));
    fixture.open();
    for (int turn = 1; turn < 20 && !fixture.status().eliminated.has(red); ++turn) {
        must(fixture.end_turn(red, turn));
        fixture.wait(0);
    }
    EXPECT_EQ(fixture.status().status_of(red), "eliminated");
    EXPECT_EQ(fixture.status().time, 600_s);
}

TEST(Lockstep, TheOrderInWhichSeatsActDoesNotMatter) {
    const auto final_hash = [](std::array<Seat, 3> arrivals) {
        RoomFixture fixture = battle_of({agent, agent, agent});
        for (int turn = 1; fixture.status().phase == Phase::battle; ++turn) {
            for (const Seat seat : arrivals) must(fixture.end_turn(seat, turn, all_to_the_centre(seat)));
            fixture.wait(1);
        }
        EXPECT_GT(fixture.event_texts(spectator, "clash").size(), 10U);
        return fixture.room.snapshot().final_hash;
    };
    EXPECT_EQ(final_hash({red, blue, gold}), final_hash({gold, red, blue}));
}

}  // namespace
}  // namespace sandtable::match
