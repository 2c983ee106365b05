#include "sim/match/pairing.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace sandtable::match {
namespace {

constexpr std::size_t max_attached_agents = 16;

std::unexpected<Refusal> unknown_code() {
    return refuse(error::bad_pairing_code,
                  "That pairing code is unknown or already used. A code looks like WH-XXXX-XXXX-XXXX-XXXX and works "
                  "once. If you have paired before, pass your agent_token instead; otherwise ask the host for a new "
                  "code.");
}

Result<> check_seat_exists(const RoomStatus& status, Viewer seat) {
    if (!seat || seat->index < status.participants.size()) return {};
    return refuse(error::bad_argument, fmt::format("Seat {} is not in this match, which has {} seats.", seat->number(),
                                                   status.participants.size()));
}

/// A seat that waits for its agent, or else the room's home seat.
std::optional<Seat> default_player_seat(const RoomStatus& status) {
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (!status.participants[seat.index].present) return seat;
    }
    return status.home_seat();
}

/// If the room has its limit of attached agents, dismisses the one that has been idle longest.
void add_new_agent(Room& room, Credentials& credentials, Agent& agent, const std::string& name, WallTime now) {
    agent.last_call = now;
    if (!agent.holds_seat && room.status().attached.size() == max_attached_agents) {
        auto others = credentials.agents_in(agent.assignment.room_id);
        std::erase_if(others, [](const auto& other) { return other->holds_seat; });
        dismiss_agent(room, credentials,
                      *std::ranges::min(others, {}, [](const auto& other) { return other->last_call.load(); }));
    }
    place_agent(room, agent, name.empty() && !agent.holds_seat ? "agent" : name, now);
}

/// Null unless the room's match has finished.
std::shared_ptr<const RoomSnapshot> ending_of(const Room& room) {
    if (!room.status().result) return nullptr;
    RoomSnapshot ending = room.snapshot();
    // The recorder holds the whole replay.
    ending.recorder = nullptr;
    return std::make_shared<const RoomSnapshot>(std::move(ending));
}

}  // namespace

Result<std::string> issue_pairing_code(Room& room, Credentials& credentials, const RoleAssignment& assignment) {
    if (const auto exists = check_seat_exists(room.status(), assignment.seat); !exists) return pass_on(exists);
    if (assignment.role != Role::player) return credentials.issue_code(assignment, false);
    if (!assignment.seat) return refuse(error::bad_argument, "A player needs a seat.");
    const Seat seat = *assignment.seat;
    const SeatKind kind = room.setup().seats[seat.index].kind;
    if (kind == SeatKind::bot) return refuse(error::bad_argument, fmt::format("Seat {} is a bot's.", seat.number()));
    std::string code = credentials.issue_code(assignment, kind == SeatKind::agent);
    if (kind == SeatKind::agent) room.unseat_agent(seat);
    return code;
}

Result<std::shared_ptr<Agent>> redeem_pairing_code(Room& room, Credentials& credentials, std::string_view code,
                                                   const std::string& name, WallTime now) {
    auto agent = credentials.redeem(code);
    if (!agent) return unknown_code();
    add_new_agent(room, credentials, *agent, name, now);
    return agent;
}

std::unexpected<Refusal> refuse_wrong_code(Credentials& credentials, WallTime now) {
    const auto wait_s = credentials.count_wrong_code(now);
    if (!wait_s) return unknown_code();
    return std::unexpected(
        Refusal{error::rate_limited,
                fmt::format("That pairing code is wrong, and the host has had its limit of {} wrong ones in a minute. "
                            "Stop guessing, and ask the host for a new code. A right one still works.",
                            Credentials::max_wrong_codes),
                wait_s});
}

std::shared_ptr<Agent> find_bridge_agent(const Credentials& credentials, const BridgeClaim& claim) {
    for (auto& agent : credentials.agents_in(claim.assignment.room_id)) {
        if (agent->bridge_id == claim.bridge_id && agent->assignment.role == claim.assignment.role &&
            (!claim.assignment.seat || agent->assignment.seat == claim.assignment.seat))
            return std::move(agent);
    }
    return nullptr;
}

Result<std::shared_ptr<Agent>> admit_bridge_agent(Room& room, Credentials& credentials, const BridgeClaim& claim,
                                                  WallTime now) {
    // A bridge's first two calls can arrive at once.
    if (auto known = find_bridge_agent(credentials, claim)) return known;
    RoleAssignment assignment = claim.assignment;
    if (assignment.role == Role::player && !assignment.seat) assignment.seat = default_player_seat(room.status());
    if (assignment.role == Role::player && !assignment.seat)
        return refuse(error::bad_argument, "It is unclear which seat to play. Start the bridge with --player N.");
    if (const auto exists = check_seat_exists(room.status(), assignment.seat); !exists) return pass_on(exists);
    // A restarted bridge has a new id, and takes over the agent of the old bridge.
    const auto holder = credentials.agent_at(assignment);
    const bool holds_seat = assignment.role == Role::player &&
                            room.status().participants[assignment.seat->index].owner == SeatKind::agent &&
                            (!holder || !holder->bridge_id.empty());
    if (holds_seat && holder) return credentials.agent_with(holder->token);
    auto agent = credentials.admit(assignment, holds_seat, claim.bridge_id);
    add_new_agent(room, credentials, *agent, claim.name, now);
    return agent;
}

void place_agent(Room& room, const Agent& agent, const std::string& name, WallTime now) {
    if (agent.holds_seat) return room.seat_agent(*agent.assignment.seat, name, now);
    room.attach({agent.id, agent.assignment.role, agent.assignment.seat, name, !agent.bridge_id.empty()});
}

void dismiss_agent(Room& room, Credentials& credentials, Agent& agent) {
    credentials.revoke(agent);
    agent.overlay.clear();
    room.detach(agent.id);
}

Result<> set_up_with_agents(Room& room, Credentials& credentials, MatchSetup setup) {
    const std::vector<SeatSetup> before = room.setup().seats;
    const auto ending = ending_of(room);
    if (auto ready = room.set_up(std::move(setup)); !ready) return ready;
    const std::vector<SeatSetup>& after = room.setup().seats;
    const std::string& room_id = room.status().room_id;
    const auto is_stale = [&](const RoleAssignment& assignment) {
        if (assignment.room_id != room_id || !assignment.seat) return false;
        const std::size_t seat = assignment.seat->index;
        return seat >= after.size() || after[seat].kind != before[seat].kind;
    };
    for (const auto& agent : credentials.agents_in(room_id)) {
        agent->overlay.clear();
        agent->thoughts.clear();
        if (ending && agent->holds_seat) agent->match_cursor.keep_ending(ending);
        if (is_stale(agent->assignment)) room.detach(agent->id);
    }
    credentials.revoke(is_stale);
    return {};
}

}  // namespace sandtable::match
