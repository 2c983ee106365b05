#pragma once

#include <cstddef>

#include "sim/core/box.hpp"
#include "sim/core/seat.hpp"
#include "sim/core/teams.hpp"

namespace sandtable::battle {

/// Where an army deploys, and where it retreats to.
struct Zone {
    Box area;
    /// Towards the centre of the field.
    Angle facing;

    friend bool operator==(const Zone&, const Zone&) = default;
};

/// Each team has the zone that one army would have in a match of that many teams. Allies divide it from left to right.
[[nodiscard]] Zone zone_of(Seat seat, std::size_t armies, const Teams& teams = {});

/// The point nearest to `from` at which a formation lies inside the zone, whichever way it faces.
[[nodiscard]] Point retreat_place(const Zone& zone, Point from);

}  // namespace sandtable::battle
