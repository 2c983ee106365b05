#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

#include "app/platform/fonts/glyph_bitmap.hpp"

namespace sandtable::app::fonts {

/// Stands for a character that the font lacks.
inline constexpr std::uint32_t missing_glyph = 0;

/// A glyph and where it goes. Lengths are in ems, and y runs down.
struct ShapedGlyph {
    std::uint32_t id = missing_glyph;
    glm::vec2 offset{};
    float advance = 0;
};

/// Glyphs from left to right.
struct ShapedGlyphs {
    std::vector<ShapedGlyph> glyphs;
    bool is_right_to_left = false;
};

/// How a glyph is turned into pixels.
struct GlyphStyle {
    float em_pixels = 0;
    /// Thickens the outline, which saves finding a bold font for every script.
    bool is_emboldened = false;
    /// Moves horizontal strokes onto whole pixels, without which small ideographs are a blur.
    bool is_hinted = false;
};

/// One open font: HarfBuzz chooses its glyphs, and FreeType draws them. It reads only the parts of its file that it
/// needs.
class FontFace {
public:
    /// Null if the file is missing, damaged, or not a font that can be drawn at any size.
    [[nodiscard]] static std::unique_ptr<FontFace> open(const std::filesystem::path& path, int index);
    ~FontFace();
    FontFace(const FontFace&) = delete;
    FontFace& operator=(const FontFace&) = delete;

    /// False also for a colour glyph that FreeType would leave blank, as it does those of the format COLRv1.
    [[nodiscard]] bool has(char32_t character);
    /// The distance from the ascender to the descender, in ems.
    [[nodiscard]] float line_height() const;
    [[nodiscard]] ShapedGlyphs shape(std::u32string_view text) const;
    /// Empty if the glyph is damaged or absurdly large.
    [[nodiscard]] std::optional<GlyphBitmap> rasterise(std::uint32_t glyph, const GlyphStyle& style);

private:
    struct Handles;

    explicit FontFace(std::unique_ptr<Handles> handles);

    std::unique_ptr<Handles> handles_;
};

}  // namespace sandtable::app::fonts
