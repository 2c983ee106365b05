#pragma once

#include <string>
#include <string_view>

// Both packaged builds of ImGui have 16-bit characters, so their text fields destroy emoji and other characters above
// U+FFFF. They also reject private-use characters. Inside ImGui, a 16-bit substitute stands for each of those.

namespace sandtable::app::imgui_backend {

/// Prepares text for an ImGui text field, keeping the number of characters. Control characters become spaces.
[[nodiscard]] std::string to_imgui_text(std::string_view text);
/// Turns the substitutes back into the original characters.
[[nodiscard]] std::string from_imgui_text(std::string_view text);

}  // namespace sandtable::app::imgui_backend
