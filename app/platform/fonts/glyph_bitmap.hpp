#pragma once

#include <vector>

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>

namespace sandtable::app::fonts {

/// The picture of one glyph. That of a space has no pixels.
struct GlyphBitmap {
    glm::ivec2 size{};
    /// From the pen, which is on the baseline, to the top left corner.
    glm::ivec2 offset{};
    /// An emoji keeps its colours. Other glyphs are white, and take the text's colour.
    bool is_coloured = false;
    /// Premultiplied RGBA, in rows from the top.
    std::vector<glm::u8vec4> pixels = {};
};

/// The width that `missing_glyph_box` takes in a line.
inline constexpr float missing_glyph_ems = 0.8F;

/// The hollow box that stands for a character which no font has.
[[nodiscard]] GlyphBitmap missing_glyph_box(float em_pixels);
/// Each new pixel is the mean of the area that it covers.
[[nodiscard]] GlyphBitmap scaled(const GlyphBitmap& bitmap, float factor);

}  // namespace sandtable::app::fonts
