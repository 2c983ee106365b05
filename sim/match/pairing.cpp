// How agents come into a host's rooms, and leave them.

#include <algorithm>

#include <fmt/format.h>

#include "sim/match/host.hpp"

namespace sandtable::match {
namespace {

constexpr std::size_t max_attached_agents = 16;

std::unexpected<Refusal> unknown_code() {
    return refuse(error::bad_pairing_code,
                  "That pairing code is unknown or already used. A code looks like WH-XXXX-XXXX-XXXX-XXXX and works "
                  "once. If you have paired before, pass your agent_token instead; otherwise ask the host for a new "
                  "code.");
}

std::unexpected<Refusal> no_such_seat(const RoomStatus& status, Seat seat) {
    return refuse(error::bad_argument, fmt::format("Seat {} is not in this match, which has {} seats.", seat.number(),
                                                   status.participants.size()));
}

/// A seat that waits for its agent, or else the one that the user must mean.
std::optional<Seat> seat_for_a_player(const RoomStatus& status) {
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (!status.participants[seat.index].present) return seat;
    }
    return status.home_seat();
}

void dismiss(Room& room, Credentials& credentials, Agent& agent) {
    credentials.revoke(agent);
    agent.overlay.clear();
    room.detach(agent.id);
}

/// Puts a newcomer in its place. In a full room, whoever has been silent longest makes way.
void usher_in(Room& room, Credentials& credentials, Agent& agent, const std::string& name, WallTime now) {
    agent.last_call = now;
    if (agent.holds_seat) return room.seat_agent(*agent.assignment.seat, name, now);
    if (room.status().attached.size() == max_attached_agents) {
        auto others = credentials.agents_in(agent.assignment.room_id);
        std::erase_if(others, [](const auto& other) { return other->holds_seat; });
        dismiss(room, credentials,
                *std::ranges::min(others, {}, [](const auto& other) { return other->last_call.load(); }));
    }
    room.attach({agent.id, agent.assignment.role, agent.assignment.seat, name.empty() ? "agent" : name,
                 !agent.bridge_id.empty()});
}

std::shared_ptr<Agent> find_agent(const Credentials& credentials, const std::string& room_id,
                                  const std::function<bool(const Agent&)>& wanted) {
    for (auto& agent : credentials.agents_in(room_id)) {
        if (wanted(*agent)) return std::move(agent);
    }
    return nullptr;
}

}  // namespace

Result<> Host::set_up(const std::string& room_id, MatchSetup setup) {
    return change_room(room_id, [&](Room& room, WallTime) {
        const std::vector<SeatSetup> before = room.setup().seats;
        auto laid_out = room.set_up(std::move(setup));
        if (!laid_out) return laid_out;
        const std::vector<SeatSetup>& after = room.setup().seats;
        const auto has_lapsed = [&](const RoleAssignment& assignment) {
            if (assignment.room_id != room_id || !assignment.seat) return false;
            const std::size_t seat = assignment.seat->index;
            return seat >= after.size() || after[seat].kind != before[seat].kind;
        };
        for (const auto& agent : credentials_.agents_in(room_id)) {
            agent->overlay.clear();
            if (has_lapsed(agent->assignment)) room.detach(agent->id);
        }
        credentials_.revoke(has_lapsed);
        return laid_out;
    });
}

Result<std::string> Host::new_pairing_code(const RoleAssignment& assignment) {
    if (assignment.role != Role::player && is_sealed()) {
        return refuse(error::forbidden,
                      fmt::format("The host was started with --sealed, so it admits no {}.", name_of(assignment.role)));
    }
    std::string code;
    const auto issued = change_room(assignment.room_id, [&](Room& room, WallTime) -> Result<> {
        const std::vector<SeatSetup>& seats = room.setup().seats;
        if (assignment.seat && assignment.seat->index >= seats.size())
            return no_such_seat(room.status(), *assignment.seat);
        if (assignment.role == Role::player && !assignment.seat)
            return refuse(error::bad_argument, "A player needs a seat.");
        if (assignment.role == Role::player && seats[assignment.seat->index].kind == SeatKind::bot)
            return refuse(error::bad_argument, fmt::format("Seat {} is a bot's.", assignment.seat->number()));
        const bool holds_seat =
            assignment.role == Role::player && seats[assignment.seat->index].kind == SeatKind::agent;
        code = credentials_.issue_code(assignment, holds_seat);
        if (holds_seat) room.unseat_agent(*assignment.seat);
        return {};
    });
    if (!issued) return pass_on(issued);
    return code;
}

std::unexpected<Refusal> Host::refuse_wrong_code() {
    const auto wait_s = credentials_.count_wrong_code(wall_now());
    if (!wait_s) return unknown_code();
    return std::unexpected(
        Refusal{error::rate_limited,
                fmt::format("That pairing code is wrong, and the host has had its limit of {} wrong ones in a minute. "
                            "Stop guessing, and ask the host for a new code. A right one still works.",
                            Credentials::max_wrong_codes),
                wait_s});
}

Result<std::shared_ptr<Agent>> Host::pair(std::string_view code, const std::string& name) {
    const auto room_id = credentials_.room_of(code);
    if (!room_id) return refuse_wrong_code();
    std::shared_ptr<Agent> agent;
    // Redeemed on the host's thread, so that the seat cannot change hands in between.
    const auto seated = change_room(*room_id, [&](Room& room, WallTime now) -> Result<> {
        agent = credentials_.redeem(code);
        if (!agent) return unknown_code();
        usher_in(room, credentials_, *agent, name, now);
        return {};
    });
    if (!seated) return pass_on(seated);
    return agent;
}

Result<std::shared_ptr<Agent>> Host::attach(const BridgeClaim& claim) {
    const auto is_known = [&](const Agent& agent) {
        return agent.bridge_id == claim.bridge_id && agent.assignment.role == claim.assignment.role &&
               (!claim.assignment.seat || agent.assignment.seat == claim.assignment.seat);
    };
    std::shared_ptr<Agent> agent = find_agent(credentials_, claim.assignment.room_id, is_known);
    if (agent) return agent;
    const auto admitted = change_room(claim.assignment.room_id, [&](Room& room, WallTime now) -> Result<> {
        // Two first calls can arrive at once.
        if (agent = find_agent(credentials_, claim.assignment.room_id, is_known); agent) return {};
        RoleAssignment assignment = claim.assignment;
        if (assignment.role == Role::player && !assignment.seat) assignment.seat = seat_for_a_player(room.status());
        if (assignment.role == Role::player && !assignment.seat)
            return refuse(error::bad_argument, "It is unclear which seat to play. Start the bridge with --player N.");
        if (assignment.seat && assignment.seat->index >= room.status().participants.size())
            return no_such_seat(room.status(), *assignment.seat);
        // A bridge that is started again has a new id, and gets back the seat of the old one.
        const auto holder = credentials_.agent_at(assignment);
        const bool holds_seat = assignment.role == Role::player &&
                                room.status().participants[assignment.seat->index].owner == SeatKind::agent &&
                                (!holder || !holder->bridge_id.empty());
        if (holds_seat && holder) {
            agent = credentials_.agent_with(holder->token);
            return {};
        }
        agent = credentials_.admit(assignment, holds_seat, claim.bridge_id);
        usher_in(room, credentials_, *agent, claim.name, now);
        return {};
    });
    if (!admitted) return pass_on(admitted);
    return agent;
}

void Host::rename(const Agent& agent, const std::string& name) {
    adjust_room(agent.assignment.room_id, [&](Room& room, WallTime now) {
        if (!credentials_.agent_with(agent.token)) return;
        if (agent.holds_seat) return room.seat_agent(*agent.assignment.seat, name, now);
        room.attach({agent.id, agent.assignment.role, agent.assignment.seat, name, !agent.bridge_id.empty()});
    });
}

void Host::detach(const std::string& room_id, const std::function<bool(const Agent&)>& leaves) {
    adjust_room(room_id, [&](Room& room, WallTime) {
        for (const auto& agent : credentials_.agents_in(room_id)) {
            if (!agent->holds_seat && leaves(*agent)) dismiss(room, credentials_, *agent);
        }
    });
}

}  // namespace sandtable::match
