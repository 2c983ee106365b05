#pragma once

#include <string>
#include <string_view>

namespace sandtable::app::ui {

/// Prose without the emoji and symbols that the font lacks. Common signs such as arrows are spelled in ASCII. Letters
/// that the font lacks stay, so that their placeholders show that there is text. Emoji alone become "[emoji]".
/// It then applies any `ScopedTextFilter`.
[[nodiscard]] std::string drawable_text(std::string_view text);

}  // namespace sandtable::app::ui
