#include "app/platform/fonts/glyph_atlas.hpp"

#include <algorithm>
#include <utility>

#include <imgui.h>

#include "app/platform/gl.hpp"

namespace sandtable::app::fonts {
namespace {

/// A page takes 4 MB, and holds about 6,000 ideographs of the panels' size.
constexpr int atlas_page_size = 1024;
constexpr int space_between_glyphs = 1;

gpu::GlHandle make_atlas_page() {
    gpu::GlHandle page = gpu::make_object(glGenTextures, [](unsigned id) { glDeleteTextures(1, &id); });
    const std::vector<glm::u8vec4> clear(std::size_t{atlas_page_size} * atlas_page_size, glm::u8vec4(0));
    glBindTexture(GL_TEXTURE_2D, page.id());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas_page_size, atlas_page_size, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 clear.data());
    return page;
}

/// ImGui blends colours that are not premultiplied.
std::vector<glm::u8vec4> with_straight_alpha(std::vector<glm::u8vec4> pixels) {
    for (glm::u8vec4& pixel : pixels) {
        for (int channel = 0; channel < 3 && pixel.a > 0; ++channel)
            pixel[channel] = static_cast<glm::uint8>(std::min(pixel[channel] * 255 / pixel.a, 255));
    }
    return pixels;
}

}  // namespace

void GlyphAtlas::begin_frame() {
    if (std::exchange(was_emptied_, false)) pages_for_a_frame_ = pages_.size();
    // The limit leaves room beyond what the screen shows, or a screen full of large glyphs would empty it every frame.
    if (pages_.size() <= pages_for_a_frame_ + 2) return;
    glyphs_.clear();
    pages_.clear();
    was_emptied_ = true;
    ++generation_;
}

const AtlasGlyph& GlyphAtlas::glyph(FontFace* face, std::uint32_t id, const GlyphStyle& style) {
    const auto [entry, is_new] = glyphs_.try_emplace({id, style.em_pixels, face, style.is_emboldened, style.is_hinted});
    if (is_new) {
        const auto bitmap = face != nullptr && id != missing_glyph ? face->rasterise(id, style) : std::nullopt;
        entry->second = add(bitmap ? *bitmap : missing_glyph_box(style.em_pixels));
    }
    return entry->second;
}

bool GlyphAtlas::owns(unsigned texture) const {
    return std::ranges::count(pages_, texture, &gpu::GlHandle::id) > 0;
}

glm::ivec2 GlyphAtlas::reserve(glm::ivec2 size) {
    if (next_corner_.x + size.x > atlas_page_size) next_corner_ = {0, next_corner_.y + std::exchange(row_height_, 0)};
    if (pages_.empty() || next_corner_.y + size.y > atlas_page_size) {
        pages_.push_back(make_atlas_page());
        next_corner_ = {};
        row_height_ = 0;
    }
    row_height_ = std::max(row_height_, size.y + space_between_glyphs);
    return std::exchange(next_corner_, {next_corner_.x + size.x + space_between_glyphs, next_corner_.y});
}

AtlasGlyph GlyphAtlas::add(const GlyphBitmap& bitmap) {
    const glm::ivec2 size = bitmap.size;
    if (bitmap.pixels.empty() || std::max(size.x, size.y) > atlas_page_size) return {};
    GLint bound = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    const glm::ivec2 corner = reserve(size);
    glBindTexture(GL_TEXTURE_2D, pages_.back().id());
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                    with_straight_alpha(bitmap.pixels).data());
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(bound));
    constexpr auto page_size = static_cast<float>(atlas_page_size);
    return {
        pages_.back().id(), glm::vec2(corner) / page_size, glm::vec2(corner + size) / page_size, size, bitmap.offset,
        bitmap.is_coloured};
}

void create_glyph_atlas() {
    ImGui::GetIO().UserData = new GlyphAtlas;
}

void destroy_glyph_atlas() {
    delete &glyph_atlas();
}

GlyphAtlas& glyph_atlas() {
    return *static_cast<GlyphAtlas*>(ImGui::GetIO().UserData);
}

}  // namespace sandtable::app::fonts
