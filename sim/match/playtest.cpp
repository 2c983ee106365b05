// What a host who can see everything may do to a room.

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/match/room.hpp"

namespace sandtable::match {
namespace {

Event news_of_playtest() {
    return {.kind = "playtest", .text = "This match is now a playtest: the host can see every army"};
}

}  // namespace

void Room::begin_playtest() {
    if (status_.phase == Phase::finished || std::exchange(status_.playtest, true)) return;
    announce(news_of_playtest());
    record();
}

Result<> Room::take_over(Seat seat, bool taken, WallTime now) {
    if (!status_.is_in_play(seat)) return refuse(error::wrong_phase, "That army is not in play.");
    Participant& player = status_.participants[seat.index];
    if (player.owner == SeatKind::human) return refuse(error::bad_argument, "That seat is a human's already.");
    if (player.is_taken_over() == taken) return {};

    begin_playtest();
    player.kind = taken ? SeatKind::human : player.owner;
    announce({.kind = "takeover",
              .text = taken ? fmt::format("The host takes over {}", seat.colour())
                            : fmt::format("The host hands {} back to {}", seat.colour(), player.name),
              .alarm = true,
              .seat = seat},
             SeatSet(seat));
    game_->set_player(seat, taken ? SeatSetup{SeatKind::human} : setup_.seats[seat.index]);
    // An agent that gets its seat back has its full time again.
    if (player.kind == SeatKind::agent && status_.awaits(seat)) {
        allow_time(status_.turn ? status_.clock.turn_timeout_s : deployment_timeout_s, now);
    }
    settle(now);
    return {};
}

Result<> Room::send_directive(Seat seat, std::string_view words) {
    if (!status_.is_in_play(seat) || status_.participants[seat.index].owner != SeatKind::agent) {
        return refuse(error::wrong_phase, "Only an agent that is in play can be given a directive.");
    }
    begin_playtest();
    announce({.kind = "directive",
              .text = fmt::format("The host tells {}: {}", seat.colour(), printable(words, longest_directive)),
              .alarm = true,
              .seat = seat},
             SeatSet(seat));
    record();
    return {};
}

Result<AnyReceipt> Room::intervene(Seat seat, const std::any& command, WallTime now) {
    if (status_.phase != Phase::deployment && status_.phase != Phase::battle) {
        return refuse(error::wrong_phase,
                      fmt::format("No match is being played: the phase is {}.", name_of(status_.phase)));
    }
    auto receipt = game_->act(seat, command);
    if (!receipt) return receipt;
    // Not by `begin_playtest`, which would record the changed game with the status that it had before.
    if (!std::exchange(status_.playtest, true)) announce(news_of_playtest());
    settle(now);
    return receipt;
}

Result<> Room::step(Ticks length, WallTime now) {
    if (status_.phase != Phase::battle) {
        return refuse(error::wrong_phase,
                      fmt::format("Only a battle can be stepped, and the phase is {}.", name_of(status_.phase)));
    }
    if (status_.turn && !status_.turn_running) {
        return refuse(error::wrong_phase, fmt::format("Turn {} is waiting for its players. Once all have ended it, its "
                                                      "seconds can be stepped through.",
                                                      *status_.turn));
    }
    status_.paused = false;
    for (Ticks played; played < length && is_ticking(); played += 1_ticks) play_tick(now);
    set_paused(status_.phase == Phase::battle, now);
    return {};
}

}  // namespace sandtable::match
