#pragma once

#include <array>

#include "app/input/coordinates.hpp"
#include "sim/core/box.hpp"

namespace sandtable::app {

/// A rotated rectangle on the ground, such as the area that a formation covers.
struct GroundRect {
    glm::vec2 centre{};
    float facing = 0;
    /// Half its depth, and half its width.
    glm::vec2 half_size{};

    [[nodiscard]] static GroundRect of(const Box& box);

    /// `offset` runs forward and to the left.
    [[nodiscard]] glm::vec2 at(glm::vec2 offset) const {
        return centre + heading(facing) * offset.x + left_of(heading(facing)) * offset.y;
    }
    /// Front left, front right, back right and back left.
    [[nodiscard]] std::array<glm::vec2, 4> corners(float margin = 0) const;
};

}  // namespace sandtable::app
