#pragma once

#include "sim/core/box.hpp"

namespace sandtable {

/// How far `mover` can go straight ahead before it is within `margin` of `obstacle`. Zero if it is already that close,
/// and never more than `max_distance`.
[[nodiscard]] Length distance_until_contact(const Box& mover, const Box& obstacle, Length margin, Length max_distance);

}  // namespace sandtable
