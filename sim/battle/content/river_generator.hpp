#pragma once

#include <string_view>

#include "sim/battle/model/terrain.hpp"
#include "sim/core/random.hpp"

namespace sandtable::content {

/// The rivers of a random map, with the words that name and describe the map.
struct RiverLayout {
    /// The last word of the map's name.
    std::string_view noun;
    std::string_view description;
    /// The rivers for all the seats. They keep out of the zones, and each that divides the field has a ford.
    std::vector<battle::River> rivers;
};

[[nodiscard]] RiverLayout generate_rivers(Random& random, std::size_t seats);

/// The distance to the water's edge. Negative inside the river.
[[nodiscard]] Length distance_to_water(const battle::River& river, Point point);
[[nodiscard]] Point to_whole_metres(Point point);

}  // namespace sandtable::content
