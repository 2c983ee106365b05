#pragma once

#include "sim/core/box.hpp"

namespace sandtable {

/// How far `mover` can go straight ahead before it comes within `margin` of `obstacle`: zero if it is that near
/// already, and `max_distance` if it gets that far.
[[nodiscard]] Length distance_until_contact(const Box& mover, const Box& obstacle, Length margin, Length max_distance);

}  // namespace sandtable
