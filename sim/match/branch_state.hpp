#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/match/room_status.hpp"

namespace sandtable::match {

/// A game restored to some moment of an earlier match, from which a room continues.
struct BranchState {
    /// The game's new players are already seated.
    std::unique_ptr<Game> game;
    RoomStatus status;
    std::vector<Announcement> events;

    // For the new match's replay, which begins with a copy of the earlier replay.
    BranchOrigin origin;
    std::vector<SeatSetup> first_seats;
    std::string recorded_past;
};

}  // namespace sandtable::match
