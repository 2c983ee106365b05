#pragma once

namespace sandtable::match {

/// Seconds on a steady clock. Rooms are handed the time, so that their tests never sleep.
using WallTime = double;

[[nodiscard]] WallTime wall_now();

}  // namespace sandtable::match
