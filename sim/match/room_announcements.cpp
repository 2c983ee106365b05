#include "sim/match/room_announcements.hpp"

#include <utility>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::match {
namespace {

std::string phase_text(const RoomStatus& status) {
    if (status.phase == Phase::battle && status.turn_based)
        return status.time > 0_s ? "The game goes on" : "The game begins";
    if (status.phase == Phase::battle && status.time > 0_s)
        return "The battle goes on from " + clock_text(status.time.amount());
    switch (status.phase) {
        case Phase::waiting_for_players: return "A new match is being set up";
        case Phase::agent_connection: return "Waiting for agents to connect";
        case Phase::deployment: return "Deployment begins";
        case Phase::battle: return "The battle begins";
        case Phase::finished: return status.result_text();
    }
    std::unreachable();
}

}  // namespace

Announcement phase_announcement(const RoomStatus& status) {
    return {{.kind = "phase",
             .text = phase_text(status),
             .alarm = true,
             .subjects = {{"phase", std::string(name_of(status.phase))}}},
            SeatSet::everyone()};
}

Announcement joined_announcement(const RoomStatus& status, Seat seat) {
    return {{.kind = "joined",
             .text = fmt::format("{} takes {}", status.participants[seat.index].name, seat.colour()),
             .seat = seat},
            SeatSet::everyone()};
}

Announcement timeout_announcement(const RoomStatus& status, Seat seat) {
    const std::string task = status.turn ? fmt::format("turn {}", *status.turn) : "deployment";
    return {{.kind = "timeout",
             .text = fmt::format("{} ran out of time for {}", capitalised(seat.colour()), task),
             .seat = seat},
            SeatSet(seat)};
}

Announcement attached_announcement(const AttachedAgent& agent) {
    return {{.kind = "attached", .text = fmt::format("{} joins as {}", agent.name, agent.title())}, SeatSet()};
}

Announcement detached_announcement(const AttachedAgent& agent) {
    return {{.kind = "detached", .text = fmt::format("{} ({}) leaves", agent.name, agent.title())}, SeatSet()};
}

Announcement chat_announcement(const ChatSpeaker& speaker, std::string_view text, std::optional<Seat> only_to,
                               const Teams& teams) {
    const std::string name = speaker.seat ? fmt::format("{} ({})", speaker.name, speaker.seat->colour()) : speaker.name;
    const bool has_allies = only_to && teams.members_of(*only_to).size() > 1;
    const std::string recipient =
        only_to ? fmt::format(" to {}{}", teams.name_of(*only_to), has_allies ? "" : "'s side") : "";
    // Only chat within a team ends an agent's wait. Otherwise an enemy could interrupt every wait.
    return {{.kind = "chat",
             .text = fmt::format("{} says{}: {}", name, recipient, printable(text, max_chat_length)),
             .alarm = only_to.has_value(),
             .seat = speaker.seat,
             .subjects = {{"from", speaker.name}},
             .speaker = speaker.agent_id},
            only_to ? teams.team_of(*only_to) : SeatSet::everyone()};
}

Announcement click_announcement(const Agent& owner, const OverlayButton& button, Viewer clicker) {
    SeatSet audience;
    if (owner.assignment.seat) audience.add(*owner.assignment.seat);
    if (clicker && owner.assignment.role == Role::dev) audience.add(*clicker);
    return {{.kind = "ui_click",
             .text = fmt::format("The button \"{}\" was clicked", button.label),
             .alarm = true,
             .routine = true,
             .subjects = {{"button_id", button.id}}},
            audience};
}

Announcement playtest_announcement() {
    return {{.kind = "playtest", .text = "This match is now a playtest: the host can see every army"},
            SeatSet::everyone()};
}

Announcement takeover_announcement(const RoomStatus& status, Seat seat) {
    const Participant& player = status.participants[seat.index];
    return {{.kind = "takeover",
             .text = player.is_taken_over() ? fmt::format("The host takes over {}", seat.colour())
                                            : fmt::format("The host hands {} back to {}", seat.colour(), player.name),
             .alarm = true,
             .seat = seat},
            SeatSet(seat)};
}

Announcement directive_announcement(Seat seat, std::string_view text) {
    return {{.kind = "directive",
             .text = fmt::format("The host tells {}: {}", seat.colour(), printable(text, max_directive_length)),
             .alarm = true,
             .seat = seat},
            SeatSet(seat)};
}

}  // namespace sandtable::match
