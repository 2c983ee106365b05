#include "sim/match/turn_clock.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::match {
namespace {

/// Whether the match goes on without the seat once the deadline has passed.
bool has_time_limit(const RoomStatus& status, Seat seat) {
    return status.participants[seat.index].kind == SeatKind::agent ||
           (status.turn && status.clock.kind == ClockKind::realtime);
}

bool awaits_any(const RoomStatus& status, bool with_time_limit) {
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (has_time_limit(status, seat) == with_time_limit && status.awaits(seat)) return true;
    }
    return false;
}

bool awaits_timed_seat(const RoomStatus& status) {
    return awaits_any(status, true);
}

bool awaits_untimed_seat(const RoomStatus& status) {
    return awaits_any(status, false);
}

/// Whether a turn's ticks ignore the clock's speed.
bool plays_turns_at_once(const RoomStatus& status) {
    // Nobody watches a hot-seat turn while it runs: each human sees a recap afterwards.
    if (!status.turn_based) return status.is_hot_seat();
    // In a turn-based game, the clock must not delay a human or an agent who has a move to make.
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (status.is_in_play(seat) && status.participants[seat.index].kind != SeatKind::bot) return true;
    }
    return false;
}

}  // namespace

void TurnClock::reset() {
    timeouts_ = {};
    first_turn_ = 1;
    paused_time_left_s_.reset();
}

void TurnClock::continue_from(const RoomStatus& earlier, const RoomStatus& status) {
    first_turn_ = earlier.turn && !status.turn_based ? *earlier.turn + (earlier.turn_running ? 1 : 0)
                                                     : status.time.count / status.clock.turn_length.count + 1;
}

void TurnClock::enter_phase(RoomStatus& status, WallTime now) {
    status.turn_running = false;
    const bool has_deadline = status.phase == Phase::deployment && awaits_timed_seat(status);
    set_deadline(status, has_deadline ? std::optional(deployment_timeout_s) : std::nullopt, now);
    if (status.phase != Phase::battle) return;
    restart_pacer(status, now);
    if (status.clock.kind == ClockKind::lockstep || status.turn_based) open_turn(status, first_turn_, now);
}

void TurnClock::open_turn(RoomStatus& status, int turn, WallTime now) {
    status.turn = turn;
    status.turn_running = false;
    for (std::size_t seat = 0; seat < status.participants.size(); ++seat) {
        if (std::exchange(status.participants[seat].ended_turn, false)) timeouts_[seat].current_streak = 0;
    }
    if (awaits_timed_seat(status)) restart_deadline(status, now);
}

bool TurnClock::open_next_turn_if_due(RoomStatus& status, WallTime now) {
    if (status.phase != Phase::battle || !status.turn || !status.turn_running || status.time < turn_ends_at_)
        return false;
    open_turn(status, *status.turn + 1, now);
    return true;
}

void TurnClock::run_turn_if_ready(RoomStatus& status, WallTime now) {
    if (status.phase != Phase::battle || !status.turn || status.turn_running) return;
    // An agent whose time is up may still act for as long as a human keeps the turn open.
    const bool has_time_left = status.deadline || paused_time_left_s_;
    if (awaits_untimed_seat(status) || (has_time_left && awaits_timed_seat(status))) return;
    status.turn_running = true;
    set_deadline(status, std::nullopt, now);
    // A branch of a turn-based game can begin in the middle of a turn.
    turn_ends_at_ =
        status.turn_based ? status.clock.turn_length * *status.turn : status.time + status.clock.turn_length;
    restart_pacer(status, now);
}

void TurnClock::restart_deadline(RoomStatus& status, WallTime now) {
    set_deadline(status, status.turn ? status.clock.turn_timeout_s : deployment_timeout_s, now);
}

void TurnClock::set_deadline(RoomStatus& status, std::optional<double> seconds, WallTime now) {
    paused_time_left_s_ = status.paused ? seconds : std::nullopt;
    status.deadline = seconds && !status.paused ? std::optional(now + *seconds) : std::nullopt;
}

std::optional<SeatSet> TurnClock::expire_deadline(RoomStatus& status, WallTime now) {
    if (!status.deadline || now < *status.deadline) return std::nullopt;
    status.deadline.reset();
    SeatSet late;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (!has_time_limit(status, seat) || !status.awaits(seat)) continue;
        TimeoutStats& stats = timeouts_[seat.index];
        ++stats.missed_turns;
        stats.longest_streak = std::max(stats.longest_streak, ++stats.current_streak);
        late.add(seat);
    }
    return late;
}

void TurnClock::set_paused(RoomStatus& status, bool paused, WallTime now) {
    const auto time_left = status.deadline ? std::optional(*status.deadline - now) : paused_time_left_s_;
    status.paused = paused;
    set_deadline(status, time_left, now);
    restart_pacer(status, now);
}

void TurnClock::set_speed(RoomStatus& status, std::optional<double> speed, WallTime now) {
    status.clock.speed = speed;
    restart_pacer(status, now);
}

void TurnClock::restart_pacer(const RoomStatus& status, WallTime now) {
    pacer_.restart(now, plays_turns_at_once(status) ? std::nullopt : status.clock.speed);
}

bool TurnClock::is_ticking(const RoomStatus& status) {
    return status.phase == Phase::battle && !status.paused && (!status.turn || status.turn_running);
}

bool TurnClock::take_tick(const RoomStatus& status, WallTime now) {
    return is_ticking(status) && pacer_.take_tick(now);
}

std::optional<WallTime> TurnClock::next_due(const RoomStatus& status) const {
    return is_ticking(status) ? pacer_.next_tick() : status.deadline;
}

}  // namespace sandtable::match
