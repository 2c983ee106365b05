#pragma once

#include <cstdint>

#include "sim/battle/model/map.hpp"

namespace sandtable::battle {

/// A random map for two seats, with rocks, marsh, stakes and more woods strewn over it: circles, jagged blobs,
/// horseshoes and long belts, which may overlap each other, the rivers and the edge. Rocks keep out of the zones.
[[nodiscard]] Map map_with_drawn_ground(std::uint64_t seed);

}  // namespace sandtable::battle
