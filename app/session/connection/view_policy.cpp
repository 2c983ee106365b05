#include "app/session/connection/view_policy.hpp"

#include <algorithm>

namespace sandtable::app {

using match::Phase;
using match::SeatKind;

bool has_match_to_lose(const match::RoomStatus& status) {
    return (status.phase == Phase::deployment || status.phase == Phase::battle) &&
           std::ranges::any_of(status.participants,
                               [](const match::Participant& player) { return player.kind != SeatKind::bot; });
}

void ViewPolicy::update(const match::RoomStatus& status) {
    const bool is_same_turn =
        status.match_number == status_.match_number && status.phase == status_.phase && status.turn == status_.turn;
    const bool was_awaited = !humans_.empty() && status_.awaits(own_seat());
    status_ = status;
    humans_.clear();
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (status.participants[seat.index].kind == SeatKind::human) humans_.push_back(seat);
    }
    if (!is_same_turn || may_see_all()) seated_.reset();
    if (may_see_all() || is_curtained() || status.awaits(own_seat()) || (is_same_turn && !was_awaited)) return;
    if (const auto ally = next_human_of_team(own_seat()); ally || status.is_hot_seat()) seated_ = ally;
}

void ViewPolicy::switch_to(Seat seat) {
    if (std::ranges::count(switchable_seats(), seat) > 0) seated_ = seat;
}

std::vector<Seat> ViewPolicy::switchable_seats() const {
    std::vector<Seat> seats;
    for (const Seat seat : humans_) {
        // In a hot seat, a human who has ended the turn would keep the window from the other team.
        if (!may_see_all() && may_see(seat) && (!status_.is_hot_seat() || status_.awaits(seat))) seats.push_back(seat);
    }
    if (seats.size() < 2) seats.clear();
    return seats;
}

std::optional<Seat> ViewPolicy::next_human_of_team(Seat seat) const {
    const auto next = std::ranges::find_if(
        humans_, [&](Seat human) { return status_.teams.same_team(human, seat) && status_.awaits(human); });
    return next == humans_.end() ? std::nullopt : std::optional(*next);
}

void ViewPolicy::lift_curtain() {
    seated_ = next_human();
}

bool ViewPolicy::is_hot_seat_in_play() const {
    return status_.is_hot_seat() && status_.phase >= Phase::deployment;
}

bool ViewPolicy::may_see_all() const {
    // Once every human of a hot seat is out, there is nobody left to hide the match from.
    const auto is_out = [&](Seat seat) { return status_.eliminated.has(seat); };
    return humans_.empty() || status_.playtest || status_.phase == Phase::finished ||
           (is_hot_seat_in_play() && std::ranges::all_of(humans_, is_out));
}

bool ViewPolicy::may_see(Viewer viewer) const {
    if (may_see_all()) return true;
    return viewer && !is_curtained() && std::ranges::count(humans_, *viewer) > 0 &&
           status_.teams.same_team(*viewer, own_seat());
}

Seat ViewPolicy::own_seat() const {
    return seated_.value_or(humans_.empty() ? Seat{} : humans_.front());
}

bool ViewPolicy::may_command(Seat seat) const {
    return std::ranges::count(humans_, seat) > 0 && may_see(seat);
}

bool ViewPolicy::is_curtained() const {
    return is_hot_seat_in_play() && !seated_ && !may_see_all();
}

std::optional<Seat> ViewPolicy::next_human() const {
    const auto next = std::ranges::find_if(humans_, [&](Seat seat) { return status_.awaits(seat); });
    return next == humans_.end() ? std::nullopt : std::optional(*next);
}

bool ViewPolicy::is_private_to(Seat seat) const {
    // The lobby of a hot seat has no curtain yet, and every human is looking.
    return !may_see_all() && own_seat() == seat && (!status_.is_hot_seat() || seated_ == seat);
}

bool ViewPolicy::may_read_calls_of(const match::AttachedAgent& agent) const {
    return may_see_all() || (agent.role == match::Role::player && agent.seat && is_private_to(*agent.seat));
}

bool ViewPolicy::may_read_thoughts_of(match::AgentKey agent) const {
    if (!agent.is_attached) return may_see_all();
    const auto attached = std::ranges::find(status_.attached, agent.number, &match::AttachedAgent::id);
    return attached != status_.attached.end() && may_read_calls_of(*attached);
}

bool ViewPolicy::may_detach(const match::AttachedAgent& agent) const {
    return agent.role != match::Role::player || may_read_calls_of(agent);
}

std::vector<Seat> ViewPolicy::seats_open_to_a_coach() const {
    std::vector<Seat> seats;
    for (Seat seat; seat.index < status_.participants.size(); ++seat.index) {
        // A token outlasts the match, so a hot seat keeps each human's code private even after the end.
        if (status_.participants[seat.index].owner == SeatKind::human && (!status_.is_hot_seat() || seated_ == seat))
            seats.push_back(seat);
    }
    return seats;
}

bool ViewPolicy::chat_begins_playtest() const {
    return may_see_all() && !status_.playtest && has_match_to_lose(status_) &&
           std::ranges::count(status_.participants, SeatKind::agent, &match::Participant::kind) > 0;
}

}  // namespace sandtable::app
