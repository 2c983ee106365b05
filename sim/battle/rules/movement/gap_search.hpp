#pragma once

#include <vector>

#include "sim/battle/rules/movement/clearance_map.hpp"

namespace sandtable::battle {

inline constexpr Ratio gap_path_pace = 75_percent;
/// A goal may be this much nearer to other regiments than the path to it may.
inline constexpr Length squeeze_at_the_goal = 60_cm;

/// What a search for a `GapPath` looks for.
struct GapSearch {
    /// The path leads to a free side of this regiment. If null, it leads to the first waypoint that has room.
    const Regiment* enemy = nullptr;
    std::vector<Angle> facings;
    /// The path must cost less than marching this far.
    Length to_beat;
    StandingFriends friends = StandingFriends::avoided;
};

/// Empty if there is none. The regiment must have a waypoint.
[[nodiscard]] GapPath cheapest_gap_path(const Battle& battle, const Regiment& regiment, const GapSearch& search);

/// The regiment's own facing, the four facings that are square to `other`, and the one that fits at its goal.
[[nodiscard]] std::vector<Angle> facings_beside(const Regiment& regiment, const Regiment& other);

}  // namespace sandtable::battle
