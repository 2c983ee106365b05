#pragma once

#include <string>

namespace sandtable::app {

void copy_to_clipboard(const std::string& text);
[[nodiscard]] std::string clipboard_text();

}  // namespace sandtable::app
