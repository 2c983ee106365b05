#pragma once

#include <memory>
#include <string>
#include <vector>

#include "sim/match/room_status.hpp"

namespace sandtable::match {

/// A game that has been brought to some moment of an earlier match, for a room to play on from.
struct BranchState {
    /// With its new players seated.
    std::unique_ptr<Game> game;
    RoomStatus status;
    std::vector<Announcement> events;

    // For the new match's replay, which begins as the old one does.
    BranchOrigin origin;
    std::vector<SeatSetup> first_seats;
    std::string recorded_past;
};

}  // namespace sandtable::match
