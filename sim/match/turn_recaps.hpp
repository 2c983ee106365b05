#pragma once

#include <any>
#include <array>
#include <memory>
#include <vector>

#include "sim/match/room_status.hpp"

namespace sandtable::match {

/// In a hot-seat match, keeps each human's view of every tick of the last turn, to play back to that human.
class TurnRecaps {
public:
    using Recap = std::shared_ptr<const std::vector<std::any>>;

    /// Call after each tick. Does nothing unless the match is a hot-seat match.
    void capture_tick(const Game& game, const RoomStatus& status);
    /// Makes the views captured since the last call the new recaps.
    void finish_turn();

    /// Null if nothing was captured for that viewer in the last turn.
    [[nodiscard]] Recap of(Viewer viewer) const { return viewer ? last_turn_[viewer->index] : nullptr; }

private:
    std::array<std::vector<std::any>, max_seats> running_turn_;
    std::array<Recap, max_seats> last_turn_;
};

}  // namespace sandtable::match
