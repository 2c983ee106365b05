#pragma once

#include <string>

#include "app/input/coordinates.hpp"
#include "app/scene/colour.hpp"

namespace sandtable::app {

/// The part of `safe_area` for notice cards: everything below the status line.
[[nodiscard]] inline Rect notice_area(Rect safe_area) {
    safe_area.cut_top(38);
    return safe_area;
}

/// Draws a message with an OK button off the top of `area`. It takes no keys. True when it is dismissed.
[[nodiscard]] bool draw_notice_card(Rect& area, const std::string& widget_name, std::string_view words, Colour edge);

}  // namespace sandtable::app
