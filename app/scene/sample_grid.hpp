#pragma once

#include <algorithm>
#include <cstddef>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace sandtable::app {

/// Half the side of the table's playing surface, in metres.
inline constexpr float half_field = 80;

/// The grid on which the terrain is sampled for drawing. It is stored row by row from the south-west corner.
namespace sample_grid {

inline constexpr int side = 321;
inline constexpr std::size_t count = std::size_t{side} * side;
inline constexpr float spacing = 2 * half_field / (side - 1);

/// A place's column and row, with fractions. A place off the field is clamped to it.
[[nodiscard]] inline glm::vec2 coordinates_of(glm::vec2 place) {
    return (glm::clamp(place, -half_field, half_field) + half_field) / spacing;
}
[[nodiscard]] inline glm::ivec2 nearest_to(glm::vec2 place) {
    return {coordinates_of(place) + 0.5F};
}
[[nodiscard]] inline glm::vec2 place_of(int column, int row) {
    return {static_cast<float>(column) * spacing - half_field, static_cast<float>(row) * spacing - half_field};
}
[[nodiscard]] inline std::size_t index_of(int column, int row) {
    return static_cast<std::size_t>(std::clamp(row, 0, side - 1)) * side +
           static_cast<std::size_t>(std::clamp(column, 0, side - 1));
}

}  // namespace sample_grid

}  // namespace sandtable::app
