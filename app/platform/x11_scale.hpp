#pragma once

namespace sandtable::app {

/// The scale that an X11 desktop asks programs to draw at, from its `Xft.dpi`. It is 1 with any other video driver,
/// where SDL's own coordinates are scaled.
[[nodiscard]] float read_x11_scale();

}  // namespace sandtable::app
