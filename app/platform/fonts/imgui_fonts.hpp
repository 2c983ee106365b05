#pragma once

#include <filesystem>

struct ImFont;

// Our own two fonts inside ImGui, which draws their Latin, Greek, Cyrillic and punctuation. ImGui 1.86 bakes every
// glyph in advance, and 1.92 bakes each when it is first drawn.

namespace sandtable::app::fonts {

[[nodiscard]] std::filesystem::path own_font_file(bool bold);

/// Call before `ImGui::NewFrame`. Returns true if it replaced fonts that the renderer has already uploaded.
[[nodiscard]] bool load_imgui_fonts(float density);
/// Call after `ImGui::NewFrame`.
void activate_imgui_fonts();

/// Returns a font that is sharp at about this size. The reference is valid until the frame ends.
[[nodiscard]] ImFont& imgui_font(bool bold, float size);
/// Whether ImGui draws this character in that font. Both versions agree.
[[nodiscard]] bool is_drawn_by_imgui(ImFont& font, char32_t character);
/// The distance from the top of a line to its baseline.
[[nodiscard]] float ascent_of(ImFont& font, float size);

}  // namespace sandtable::app::fonts
