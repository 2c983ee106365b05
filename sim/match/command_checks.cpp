#include "sim/match/command_checks.hpp"

#include <fmt/format.h>

namespace sandtable::match {

Result<> check_may_act(const RoomStatus& status, Seat seat, std::optional<int> turn) {
    if (status.phase == Phase::finished)
        return refuse(error::wrong_phase, "The match is over. " + status.result_text());
    if (status.phase < Phase::deployment) {
        return refuse(error::wrong_phase, fmt::format("The match has not begun: the phase is {}. Call wait_for_events.",
                                                      name_of(status.phase)));
    }
    if (status.eliminated.has(seat))
        return refuse(error::wrong_phase, "You are out of the match, and can give no more orders.");
    if (!status.turn) return {};
    if (status.turn_running || (status.participants[seat.index].ended_turn && !status.turn_based)) {
        return refuse(error::stale_turn, fmt::format("Turn {} has ended. Wait for turn {}, and give the order then.",
                                                     *status.turn, *status.turn + 1));
    }
    if (turn && turn != status.turn) {
        return refuse(error::stale_turn, fmt::format("It is turn {0}, not turn {1}. Read the state, and give turn {0}.",
                                                     *status.turn, *turn));
    }
    return {};
}

Result<bool> check_may_end_turn(const RoomStatus& status, Seat seat, int turn) {
    if (status.clock.kind != ClockKind::lockstep && !status.turn_based)
        return refuse(error::wrong_phase, "This match runs in real time and has no turns. Use wait_for_events.");
    if (status.phase == Phase::finished || status.eliminated.has(seat)) return false;
    if (!status.turn) {
        return refuse(error::wrong_phase,
                      status.turn_based
                          ? "Turn 1 begins when every player has arrived. Use wait_for_events."
                          : "Turn 1 begins when every army has deployed. Deploy, then use wait_for_events.");
    }
    if (turn > *status.turn) {
        return refuse(error::stale_turn,
                      fmt::format("Turn {} has not begun: it is turn {}. End that one.", turn, *status.turn));
    }
    return turn == *status.turn && status.awaits(seat);
}

Result<> check_may_intervene(const RoomStatus& status) {
    if (status.phase == Phase::deployment || status.phase == Phase::battle) return {};
    return refuse(error::wrong_phase, fmt::format("No match is being played: the phase is {}.", name_of(status.phase)));
}

Result<> check_may_step(const RoomStatus& status) {
    if (status.phase != Phase::battle) {
        return refuse(error::wrong_phase,
                      fmt::format("Only a battle can be stepped, and the phase is {}.", name_of(status.phase)));
    }
    if (status.turn && !status.turn_running) {
        return refuse(error::wrong_phase, fmt::format("Turn {} is waiting for its players. Once all have ended it, its "
                                                      "seconds can be stepped through.",
                                                      *status.turn));
    }
    return {};
}

}  // namespace sandtable::match
