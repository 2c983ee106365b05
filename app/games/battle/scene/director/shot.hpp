#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "sim/battle/model/regiment_id.hpp"

namespace sandtable::app {

// In seconds of wall time.
inline constexpr float shortest_shot_s = 3;
inline constexpr float longest_shot_s = 10;

/// What a shot is of.
enum class CameraShotKind : std::uint8_t {
    overview,
    regiment,
    volley,
    melee,
    spell,
    charge,
    wavering,
    rout,
    winners,
    replay
};
inline constexpr std::array<std::string_view, 10> shot_kind_names{
    "overview", "regiment", "volley", "melee", "spell", "charge", "wavering", "rout", "winners", "replay"};

/// What the camera shows between two cuts, and from which side.
struct Shot {
    /// Counts up with each cut.
    int number = 0;
    CameraShotKind kind = CameraShotKind::overview;
    /// The regiments that are kept in frame, the main one first. An overview has none, and shows all.
    std::vector<battle::RegimentId> subjects = {};
    float yaw = 0;
    float pitch = 0;
    /// Radians for each second.
    float yaw_drift = 0;
    float least_distance = 0;
    /// Seconds of wall time since the cut, not counting pauses.
    float age = 0;
};

}  // namespace sandtable::app
