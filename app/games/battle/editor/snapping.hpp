#pragma once

#include "sim/battle/model/rulebook.hpp"
#include "sim/core/geometry.hpp"

// How the editor rounds positions that come from the mouse.

namespace sandtable::app {

[[nodiscard]] inline Length snap_to_half_metres(Length length) {
    return (length + (length < 0_m ? -25_cm : 25_cm)) / 500 * 500;
}

[[nodiscard]] inline Point snap_to_half_metres(Point point) {
    return {snap_to_half_metres(point.x), snap_to_half_metres(point.y)};
}

/// Moves a river's point that is close to the edge of the field onto the edge. A narrow strip of dry ground there is
/// seldom intended.
[[nodiscard]] inline Point snap_to_field_edge(Point point) {
    constexpr Length edge = battle::field_half_size;
    constexpr Length snap_distance = 6_m;
    const auto snapped = [&](Length coordinate) {
        return abs(coordinate) < edge - snap_distance ? coordinate : coordinate < 0_m ? -edge : edge;
    };
    return {snapped(point.x), snapped(point.y)};
}

}  // namespace sandtable::app
