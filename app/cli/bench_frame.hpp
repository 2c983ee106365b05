#pragma once

#include "app/session/session.hpp"

namespace sandtable::app {

/// Draws a melee of four armies as fast as it can, from afar and from close by, and prints the frame rates.
[[nodiscard]] Result<> bench_frame(SessionOptions options, int seconds);

}  // namespace sandtable::app
