#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "app/platform/fonts/font_face.hpp"
#include "app/platform/fonts/system_fonts.hpp"

namespace sandtable::app::fonts {

/// A grapheme or a word, in the glyphs of one font.
struct ShapedText : ShapedGlyphs {
    /// Null if there are no glyphs but `missing_glyph`.
    FontFace* face = nullptr;
    FontUse use = FontUse::general;
    bool is_emboldened = false;
    /// In ems.
    float width = 0;
};

/// Finds a font for the text that ImGui's fonts lack: one of our own two if it can, or else one of the system's. It
/// looks for fonts and opens them only when a character needs them. The result never depends on earlier text.
class FontFallback {
public:
    using FontSource = std::function<std::vector<FontFile>(FontUse)>;

    FontFallback(std::filesystem::path regular, std::filesystem::path bold, FontSource other_fonts);

    /// `unit` comes from `pop_shaping_unit`. The result is valid until `trim_cache`.
    [[nodiscard]] const ShapedText& shape(std::string_view unit, FontUse use, bool bold);
    /// Forgets the shaped texts once there are too many.
    void trim_cache();
    /// The em of our regular font, as a share of its size in ImGui, which measures from ascender to descender.
    [[nodiscard]] float em_per_size();

private:
    [[nodiscard]] FontFace* open(const FontFile& file);
    /// The best font that has all of the characters, or null.
    [[nodiscard]] FontFace* find_face(std::u32string_view characters, FontUse use, bool bold);
    [[nodiscard]] ShapedText shape_anew(std::string_view unit, FontUse use, bool bold);

    FontFile regular_;
    FontFile bold_;
    FontSource other_fonts_;
    std::map<FontUse, std::vector<FontFile>> files_;
    /// By path and index. Null for those that could not be opened.
    std::map<std::pair<std::filesystem::path, int>, std::unique_ptr<FontFace>> faces_;
    /// The key is the text, and one more byte for the use and the weight.
    std::unordered_map<std::string, ShapedText> shaped_;
    float em_per_size_ = 0;
};

}  // namespace sandtable::app::fonts
