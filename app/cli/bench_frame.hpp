#pragma once

#include "app/session/session.hpp"

namespace sandtable::app {

/// Draws a melee of four armies as fast as possible, zoomed out and then zoomed in, and prints the frame rates.
[[nodiscard]] Result<> bench_frame(SessionOptions options, int seconds);

}  // namespace sandtable::app
