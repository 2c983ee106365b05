#include "app/platform/fonts/font_fallback.hpp"

#include <algorithm>
#include <iterator>

#include "sim/core/code_point.hpp"

namespace sandtable::app::fonts {
namespace {

/// About 5 MB. The thinking of four models has at most 21,000 ideographs, so one frame's text always fits.
constexpr std::size_t max_shaped_texts = 32'000;

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += pop_code_point(text);
    return characters;
}

/// HarfBuzz makes up spaces of every width, and an emoji is drawn without its skin tone if need be.
bool needs_glyph(char32_t character) {
    return !is_invisible(character) && !is_space(character) && !is_skin_tone(character);
}

ShapedGlyphs shape_without_leftovers(FontFace& face, std::u32string characters) {
    std::erase_if(characters, [&](char32_t character) {
        return extends_grapheme(character) && !is_invisible(character) && !face.has(character);
    });
    const ShapedGlyphs shaped = face.shape(characters);
    // A skin tone that the font cannot apply would be drawn as a coloured square.
    const bool is_one_sign = std::ranges::count_if(shaped.glyphs, &ShapedGlyph::advance) <= 1;
    return is_one_sign || std::erase_if(characters, is_skin_tone) == 0 ? shaped : face.shape(characters);
}

}  // namespace

FontFallback::FontFallback(std::filesystem::path regular, std::filesystem::path bold, FontSource other_fonts)
    : regular_{std::move(regular)}, bold_{std::move(bold)}, other_fonts_(std::move(other_fonts)) {}

FontFace* FontFallback::open(const FontFile& file) {
    const auto [entry, is_new] = faces_.try_emplace({file.path, file.index});
    if (is_new) entry->second = FontFace::open(file.path, file.index);
    return entry->second.get();
}

FontFace* FontFallback::find_face(std::u32string_view characters, FontUse use, bool bold) {
    const auto face_if_complete = [&](const FontFile& file) -> FontFace* {
        FontFace* face = std::ranges::all_of(characters, std::cref(file.may_have)) ? open(file) : nullptr;
        const auto is_in_face = [&](char32_t character) { return face->has(character); };
        return face != nullptr && std::ranges::all_of(characters, is_in_face) ? face : nullptr;
    };
    const FontFile& own = bold ? bold_ : regular_;
    if (FontFace* face = use == FontUse::general || characters.empty() ? face_if_complete(own) : nullptr) return face;
    if (!files_.contains(use)) files_[use] = other_fonts_(use);
    for (const FontFile& file : files_[use]) {
        if (FontFace* face = face_if_complete(file)) return face;
    }
    return face_if_complete(own);
}

ShapedText FontFallback::shape_anew(std::string_view unit, FontUse use, bool bold) {
    const std::u32string characters = characters_of(unit);
    const char32_t first = characters.front();
    if (is_invisible(first) || extends_grapheme(first)) return {};
    std::u32string needed;
    std::ranges::copy_if(characters, std::back_inserter(needed), needs_glyph);
    FontFace* face = find_face(needed, use, bold);
    if (face == nullptr && needed.size() > 1) face = find_face(needed.substr(0, 1), use, bold);
    // Fonts draw the replacement character as a question mark.
    ShapedText shaped =
        face == nullptr || first == replacement_character
            ? ShapedText{{{ShapedGlyph{}}}}
            : ShapedText{shape_without_leftovers(*face, characters), face, use, bold && face != open(bold_)};
    for (ShapedGlyph& glyph : shaped.glyphs) {
        if (glyph.id == missing_glyph) glyph = {.advance = missing_glyph_ems};
        shaped.width += glyph.advance;
    }
    return shaped;
}

const ShapedText& FontFallback::shape(std::string_view unit, FontUse use, bool bold) {
    std::string key(unit);
    key += static_cast<char>(2 * std::to_underlying(use) + (bold ? 1 : 0));
    if (const auto found = shaped_.find(key); found != shaped_.end()) return found->second;
    return shaped_[key] = shape_anew(unit, use, bold);
}

void FontFallback::trim_cache() {
    if (shaped_.size() > max_shaped_texts) shaped_.clear();
}

float FontFallback::em_per_size() {
    if (em_per_size_ == 0) {
        const FontFace* face = open(regular_);
        em_per_size_ = face != nullptr ? 1 / face->line_height() : 1;
    }
    return em_per_size_;
}

}  // namespace sandtable::app::fonts
