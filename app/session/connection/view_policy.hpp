#pragma once

#include <vector>

#include "sim/match/agent_key.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// Whether a human or an agent would lose a running match if the room were set up again.
[[nodiscard]] bool has_match_to_lose(const match::RoomStatus& status);

/// Decides what the user may see of a room. By default it allows everything, as for a replay.
class ViewPolicy {
public:
    /// Takes the room's latest status. When a human's turn is over, the window goes to an ally who has yet to play, or
    /// else a hot seat's curtain falls.
    void update(const match::RoomStatus& status);
    /// Seats `next_human`.
    void lift_curtain();
    /// Does nothing unless the seat is one of `switchable_seats`.
    void switch_to(Seat seat);

    /// True with no human in the match, in a playtest, and once the match is over.
    [[nodiscard]] bool may_see_all() const;
    [[nodiscard]] bool may_see(Viewer viewer) const;
    /// The view that is shown, unless `may_see_all`. The views of its human allies are allowed too.
    [[nodiscard]] Seat own_seat() const;
    [[nodiscard]] bool may_command(Seat seat) const;
    /// The allied humans' seats that can have the window now, `own_seat` among them. Empty if there is no choice.
    [[nodiscard]] std::vector<Seat> switchable_seats() const;

    /// In a hot seat, humans take turns at the window, and between their turns a curtain hides every view.
    [[nodiscard]] bool is_curtained() const;
    /// The human who has lifted the curtain, or has taken the window from an ally.
    [[nodiscard]] std::optional<Seat> seated() const { return seated_; }
    /// The human whom the match is waiting for, if any.
    [[nodiscard]] std::optional<Seat> next_human() const;
    /// True if the window shows only that seat's view, and no other human is looking on.
    [[nodiscard]] bool is_private_to(Seat seat) const;

    /// True for the person's own co-commander, and for any attached agent if they `may_see_all`.
    [[nodiscard]] bool may_read_calls_of(const match::AttachedAgent& agent) const;
    /// An agent's thinking, plan and usage tell as much as its calls, so the same people may read them.
    [[nodiscard]] bool may_read_thoughts_of(match::AgentKey agent) const;
    [[nodiscard]] bool may_detach(const match::AttachedAgent& agent) const;
    /// The humans' seats whose co-commander's pairing code may be shown now.
    [[nodiscard]] std::vector<Seat> seats_open_to_a_coach() const;
    /// Whether chat could tell an agent what its army cannot see, and so must mark the match as a playtest.
    [[nodiscard]] bool chat_begins_playtest() const;

private:
    [[nodiscard]] bool is_hot_seat_in_play() const;
    /// The first human of the seat's team whom the match is waiting for.
    [[nodiscard]] std::optional<Seat> next_human_of_team(Seat seat) const;

    match::RoomStatus status_;
    std::vector<Seat> humans_;
    std::optional<Seat> seated_;
};

}  // namespace sandtable::app
