#pragma once

namespace sandtable::app {

/// Whether the Wayland compositor offers to draw a window's title bar, as KDE's does and GNOME's does not. False if
/// there is no compositor.
[[nodiscard]] bool wayland_compositor_draws_title_bars();

}  // namespace sandtable::app
