#pragma once

namespace sandtable::match {

/// Seconds on a steady clock. Rooms take the time as an argument, so that their tests need not sleep.
using WallTime = double;

[[nodiscard]] WallTime wall_now();

}  // namespace sandtable::match
