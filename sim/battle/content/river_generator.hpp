#pragma once

#include <string_view>

#include "sim/battle/model/terrain.hpp"
#include "sim/core/random.hpp"

namespace sandtable::content {

/// The rivers of a random map, which give it its character.
struct RiverLayout {
    /// The end of the map's name.
    std::string_view noun;
    std::string_view description;
    /// For every seat. They keep out of the zones, and each that parts the field has a ford.
    std::vector<battle::River> rivers;
};

[[nodiscard]] RiverLayout generate_rivers(Random& random, std::size_t seats);

/// To the water's edge. Negative in the river.
[[nodiscard]] Length distance_to_water(const battle::River& river, Point point);
[[nodiscard]] Point to_whole_metres(Point point);

}  // namespace sandtable::content
