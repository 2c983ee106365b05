#pragma once

#include <string>
#include <string_view>

namespace sandtable::app::ui {

/// Spells common signs such as arrows in ASCII, if no font has them. It then applies any `ScopedTextFilter`.
[[nodiscard]] std::string drawable_text(std::string_view text);

}  // namespace sandtable::app::ui
