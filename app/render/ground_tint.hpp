#pragma once

#include <cstdint>
#include <vector>

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec4.hpp>

#include "app/scene/sample_grid.hpp"

namespace sandtable::app {

/// A picture that is laid over the whole field, such as a heat map. The ground and its scenery are dulled under it.
struct GroundTint {
    int side = 0;
    /// Premultiplied RGBA, row by row from the south-west corner.
    std::vector<glm::u8vec4> pixels = {};

    /// How much of the ground it hides at a place, from 0 to 1.
    [[nodiscard]] float cover_at(glm::vec2 place) const {
        const glm::ivec2 pixel =
            glm::clamp(glm::ivec2((place / half_field + 1.0F) / 2.0F * static_cast<float>(side)), 0, side - 1);
        const int index = pixel.y * side + pixel.x;
        return static_cast<float>(pixels[static_cast<std::size_t>(index)].a) / 255;
    }
};

}  // namespace sandtable::app
