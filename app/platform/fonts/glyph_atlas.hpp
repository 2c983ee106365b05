#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include <glm/vec2.hpp>

#include "app/platform/fonts/font_face.hpp"
#include "app/platform/gl_handle.hpp"

namespace sandtable::app::fonts {

/// A glyph's picture in the atlas.
struct AtlasGlyph {
    /// 0 if there is nothing to draw.
    unsigned texture = 0;
    glm::vec2 uv_low{};
    glm::vec2 uv_high{};
    /// These three are as in `GlyphBitmap`.
    glm::ivec2 size{};
    glm::ivec2 offset{};
    bool is_coloured = false;
};

/// Textures that hold the fallback fonts' glyphs, each added when it is first drawn. They are drawn pixel for pixel,
/// so a glyph looks the same wherever in the atlas it lies.
class GlyphAtlas {
public:
    /// Empties the atlas if it has outgrown its limit. Nothing that is still to be drawn may refer to it.
    void begin_frame();
    /// A null face, `missing_glyph` and a damaged glyph give a box.
    [[nodiscard]] const AtlasGlyph& glyph(FontFace* face, std::uint32_t id, const GlyphStyle& style);

    [[nodiscard]] bool owns(unsigned texture) const;
    /// Changes when the atlas is emptied, after which the same texture coordinates show other glyphs.
    [[nodiscard]] int generation() const { return generation_; }

private:
    using Key = std::tuple<std::uint32_t, float, const FontFace*, bool, bool>;

    [[nodiscard]] AtlasGlyph add(const GlyphBitmap& bitmap);
    /// Returns the top left corner of a free place in the last page.
    [[nodiscard]] glm::ivec2 reserve(glm::ivec2 size);

    std::map<Key, AtlasGlyph> glyphs_;
    std::vector<gpu::GlHandle> pages_;
    /// Glyphs fill the last page in rows.
    glm::ivec2 next_corner_{};
    int row_height_ = 0;
    /// The pages that one frame's glyphs took after the atlas was last emptied.
    std::size_t pages_for_a_frame_ = 0;
    bool was_emptied_ = false;
    int generation_ = 0;
};

// Each ImGui context has an atlas of its own.

void create_glyph_atlas();
void destroy_glyph_atlas();
[[nodiscard]] GlyphAtlas& glyph_atlas();

}  // namespace sandtable::app::fonts
