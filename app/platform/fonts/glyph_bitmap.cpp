#include "app/platform/fonts/glyph_bitmap.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/vec4.hpp>

namespace sandtable::app::fonts {
namespace {

glm::vec4 mean_of_area(const GlyphBitmap& bitmap, glm::vec2 low, glm::vec2 high) {
    const glm::ivec2 end = glm::min(glm::ivec2(glm::ceil(high)), bitmap.size);
    glm::vec4 sum(0);
    for (auto y = static_cast<int>(low.y); y < end.y; ++y) {
        for (auto x = static_cast<int>(low.x); x < end.x; ++x) {
            const glm::vec2 corner(x, y);
            const glm::vec2 overlap = glm::min(corner + 1.0F, high) - glm::max(corner, low);
            const int index = y * bitmap.size.x + x;
            sum += glm::vec4(bitmap.pixels[static_cast<std::size_t>(index)]) * (overlap.x * overlap.y);
        }
    }
    return sum / ((high.x - low.x) * (high.y - low.y));
}

}  // namespace

GlyphBitmap missing_glyph_box(float em_pixels) {
    constexpr glm::uint8 line_alpha = 150;
    const auto pixels = [&](float ems) { return std::max(static_cast<int>(std::lround(ems * em_pixels)), 1); };
    const glm::ivec2 size(pixels(0.6F), pixels(0.72F));
    const int line = pixels(0.06F);
    GlyphBitmap box{size, {pixels(0.1F), -size.y}};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const bool is_on_line = std::min({x, y, size.x - 1 - x, size.y - 1 - y}) < line;
            box.pixels.emplace_back(is_on_line ? line_alpha : glm::uint8{0});
        }
    }
    return box;
}

GlyphBitmap scaled(const GlyphBitmap& bitmap, float factor) {
    if (bitmap.pixels.empty()) return bitmap;
    GlyphBitmap result{glm::max(glm::ivec2(glm::round(glm::vec2(bitmap.size) * factor)), 1),
                       glm::ivec2(glm::round(glm::vec2(bitmap.offset) * factor)), bitmap.is_coloured};
    const glm::vec2 step = glm::vec2(bitmap.size) / glm::vec2(result.size);
    for (int y = 0; y < result.size.y; ++y) {
        for (int x = 0; x < result.size.x; ++x) {
            const glm::vec2 low = glm::vec2(x, y) * step;
            result.pixels.emplace_back(glm::min(glm::round(mean_of_area(bitmap, low, low + step)), 255.0F));
        }
    }
    return result;
}

}  // namespace sandtable::app::fonts
