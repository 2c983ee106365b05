#pragma once

#include <string>

#include "sim/core/result.hpp"

namespace sandtable::app {

/// Starts SDL's video on the desktop, with a driver that gives the window a title bar if there is one. Returns a
/// warning for the user, which is usually empty.
[[nodiscard]] Result<std::string> start_desktop_video();
/// Starts SDL's video for a window that is never shown. On Linux it opens no display.
[[nodiscard]] bool start_offscreen_video();

}  // namespace sandtable::app
