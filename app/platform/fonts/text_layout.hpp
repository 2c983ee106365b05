#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>

struct ImDrawList;

// Measures and draws any text, in ImGui's fonts as far as they reach and in the fallback fonts beyond. Lengths are in
// layout units. Only a newline begins a new line.

namespace sandtable::app::fonts {

/// Which of our fonts a text is set in. The fallback fonts follow it.
struct TextFont {
    float size = 0;
    bool bold = false;
};

/// A place between two graphemes.
struct CaretStop {
    /// In bytes.
    std::size_t offset = 0;
    float x = 0;
};

/// Call at the start of each frame.
void trim_text_caches();

/// Whether any font has the character.
[[nodiscard]] bool has_glyph(char32_t character);
[[nodiscard]] float width_of(std::string_view text, TextFont font);
/// The longest prefix that is narrower than `width`. It ends with a whole grapheme.
[[nodiscard]] std::string_view fitting_prefix(std::string_view text, TextFont font, float width);
/// The stops of one line in the order of their offsets, with those at its start and its end.
[[nodiscard]] std::vector<CaretStop> caret_stops(std::string_view text, TextFont font);
/// `corner` is the top left one, in whole units.
void draw_text(ImDrawList& list, std::string_view text, TextFont font, glm::vec2 corner, std::uint32_t colour);

}  // namespace sandtable::app::fonts
