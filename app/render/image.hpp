#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <glm/vec2.hpp>

#include "sim/core/result.hpp"

namespace sandtable::app {

/// An RGB image in memory.
struct Image {
    glm::ivec2 size{};
    /// Red, green and blue of each pixel, from the bottom row up, as OpenGL gives them.
    std::vector<std::uint8_t> pixels;
};

/// Shrinks with a box filter: each pixel is the mean of those that it covers.
[[nodiscard]] Image shrunk(const Image& image, glm::ivec2 size);
/// The bytes of a PNG file.
[[nodiscard]] Result<std::string> png_of(const Image& image);

}  // namespace sandtable::app
