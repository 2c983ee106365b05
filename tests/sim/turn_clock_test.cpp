#include "sim/match/turn_clock.hpp"

#include <initializer_list>

#include <gtest/gtest.h>

namespace sandtable::match {
namespace {

/// A turn clock and a status, with no room and no game.
class TurnClockTest : public testing::Test {
protected:
    static constexpr Seat first{0};
    static constexpr Seat second{1};

    void seat_players(ClockKind kind, std::initializer_list<SeatKind> players) {
        status.clock = {.kind = kind, .speed = 1.0, .turn_length = 10_s, .turn_timeout_s = 60};
        for (const SeatKind player : players) status.participants.push_back({player, player, "player"});
    }

    void enter(Phase phase, WallTime now) {
        status.phase = phase;
        clock.enter_phase(status, now);
    }

    void end_turn(Seat seat, WallTime now) {
        status.participants[seat.index].ended_turn = true;
        clock.run_turn_if_ready(status, now);
    }

    /// Runs the open turn, which must be ready, and opens the next turn.
    void play_turn(WallTime now) {
        clock.run_turn_if_ready(status, now);
        status.time += status.clock.turn_length;
        ASSERT_TRUE(clock.open_next_turn_if_due(status, now));
    }

    /// Counts up to 100.
    int take_due_ticks(WallTime now) {
        int ticks = 0;
        while (ticks < 100 && clock.take_tick(status, now)) ++ticks;
        return ticks;
    }

    RoomStatus status;
    TurnClock clock;
};

TEST_F(TurnClockTest, OnlyAnAgentMissesTheDeploymentDeadline) {
    seat_players(ClockKind::realtime, {SeatKind::agent, SeatKind::human});
    enter(Phase::deployment, 100);
    EXPECT_EQ(clock.next_due(status), 280);
    EXPECT_EQ(clock.expire_deadline(status, 279), std::nullopt);
    EXPECT_EQ(clock.expire_deadline(status, 280), SeatSet(first));
    EXPECT_EQ(clock.expire_deadline(status, 281), std::nullopt);
}

TEST_F(TurnClockTest, HumansAloneHaveNoDeadline) {
    seat_players(ClockKind::lockstep, {SeatKind::human, SeatKind::bot});
    enter(Phase::deployment, 100);
    EXPECT_EQ(clock.next_due(status), std::nullopt);
    enter(Phase::battle, 200);
    EXPECT_EQ(clock.next_due(status), std::nullopt);
}

TEST_F(TurnClockTest, RealTimeHasNoTurnsAndTicksAtTheSetSpeed) {
    seat_players(ClockKind::realtime, {SeatKind::agent, SeatKind::bot});
    enter(Phase::battle, 100);
    EXPECT_EQ(status.turn, std::nullopt);
    EXPECT_EQ(take_due_ticks(100.55), 5);
    clock.set_speed(status, 4, 101);
    EXPECT_EQ(take_due_ticks(101.51), 20);
}

TEST_F(TurnClockTest, ATurnRunsOnceEveryPlayerHasEndedItAndLastsItsLength) {
    seat_players(ClockKind::lockstep, {SeatKind::agent, SeatKind::agent, SeatKind::bot});
    enter(Phase::battle, 100);
    end_turn(first, 101);
    EXPECT_EQ(take_due_ticks(102), 0);
    end_turn(second, 103);
    EXPECT_TRUE(TurnClock::is_ticking(status));
    EXPECT_EQ(status.deadline, std::nullopt);

    status.time = 10_s - 1_ticks;
    EXPECT_FALSE(clock.open_next_turn_if_due(status, 112));
    status.time = 10_s;
    EXPECT_TRUE(clock.open_next_turn_if_due(status, 113));
    EXPECT_EQ(status.turn, 2);
    EXPECT_TRUE(status.awaits(first));
    EXPECT_EQ(status.deadline, 173);
}

TEST_F(TurnClockTest, AHumanKeepsTheTurnOpenPastAnAgentsDeadline) {
    seat_players(ClockKind::lockstep, {SeatKind::agent, SeatKind::human});
    enter(Phase::battle, 100);
    EXPECT_EQ(clock.expire_deadline(status, 160), SeatSet(first));
    clock.run_turn_if_ready(status, 160);
    EXPECT_FALSE(status.turn_running);
    end_turn(second, 500);
    EXPECT_TRUE(status.turn_running);
}

TEST_F(TurnClockTest, APauseKeepsTheTimeThatWasLeft) {
    seat_players(ClockKind::lockstep, {SeatKind::agent, SeatKind::bot});
    enter(Phase::battle, 100);
    clock.set_paused(status, true, 120);
    EXPECT_EQ(clock.expire_deadline(status, 900), std::nullopt);
    clock.run_turn_if_ready(status, 900);
    EXPECT_FALSE(status.turn_running);
    clock.set_paused(status, false, 1000);
    EXPECT_EQ(status.deadline, 1040);
}

TEST_F(TurnClockTest, TicksMissedInAPauseAreNotMadeUp) {
    seat_players(ClockKind::realtime, {SeatKind::bot, SeatKind::bot});
    enter(Phase::battle, 100);
    clock.set_paused(status, true, 100);
    EXPECT_EQ(take_due_ticks(200), 0);
    clock.set_paused(status, false, 200);
    EXPECT_EQ(take_due_ticks(200.25), 2);
}

TEST_F(TurnClockTest, EndingATurnBreaksAStreakOfTimeouts) {
    seat_players(ClockKind::lockstep, {SeatKind::agent, SeatKind::bot});
    enter(Phase::battle, 0);
    for (const WallTime now : {60, 120}) {
        EXPECT_EQ(clock.expire_deadline(status, now), SeatSet(first));
        play_turn(now);
    }
    end_turn(first, 130);
    play_turn(130);
    EXPECT_EQ(clock.expire_deadline(status, 190), SeatSet(first));

    const TimeoutStats stats = clock.timeouts()[first.index];
    EXPECT_EQ(stats.missed_turns, 3);
    EXPECT_EQ(stats.longest_streak, 2);
    EXPECT_EQ(stats.current_streak, 1);
    clock.reset();
    EXPECT_EQ(clock.timeouts()[first.index].missed_turns, 0);
}

TEST_F(TurnClockTest, AHotSeatTurnIsPlayedAtOnce) {
    seat_players(ClockKind::lockstep, {SeatKind::human, SeatKind::human});
    enter(Phase::battle, 100);
    end_turn(first, 101);
    end_turn(second, 102);
    EXPECT_EQ(take_due_ticks(102), 100);
}

TEST_F(TurnClockTest, ATurnBasedGameInRealTimeGivesAHumanADeadline) {
    seat_players(ClockKind::realtime, {SeatKind::human, SeatKind::bot});
    status.turn_based = true;
    enter(Phase::battle, 100);
    EXPECT_EQ(clock.expire_deadline(status, 160), SeatSet(first));
}

TEST_F(TurnClockTest, ABranchFromARunningTurnOpensTheNextTurn) {
    seat_players(ClockKind::lockstep, {SeatKind::agent, SeatKind::bot});
    RoomStatus earlier;
    earlier.turn = 4;
    earlier.turn_running = true;
    status.time = 35_s;
    clock.continue_from(earlier, status);
    enter(Phase::battle, 100);
    EXPECT_EQ(status.turn, 5);
}

TEST_F(TurnClockTest, ATurnBasedBranchFinishesTheTurnThatItBeginsIn) {
    seat_players(ClockKind::lockstep, {SeatKind::agent, SeatKind::bot});
    status.turn_based = true;
    status.time = 35_s;
    clock.continue_from({}, status);
    enter(Phase::battle, 100);
    EXPECT_EQ(status.turn, 4);
    end_turn(first, 101);
    status.time = 40_s;
    EXPECT_TRUE(clock.open_next_turn_if_due(status, 101));
}

}  // namespace
}  // namespace sandtable::match
