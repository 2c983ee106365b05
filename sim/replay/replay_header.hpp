#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/match/match_setup.hpp"

namespace sandtable::replay {

inline constexpr int replay_format = 1;

/// A replay's first line: all that the rest of it needs.
struct ReplayHeader {
    int format = replay_format;
    std::string program;
    std::string match_id;
    std::string room_id;
    /// Seconds since 1970.
    std::int64_t started_at = 0;
    std::string game;
    std::uint64_t seed = 0;
    /// As the match began. A status gives those of any later moment.
    std::vector<match::SeatSetup> seats;
    match::ClockSetup clock;
    match::RecordedGameSetup record;
    std::optional<match::BranchOrigin> origin;
};

}  // namespace sandtable::replay
