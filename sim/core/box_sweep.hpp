#pragma once

#include "sim/core/box.hpp"

namespace sandtable {

/// How far `mover` can go straight ahead before it comes within `margin` of `obstacle`: zero if it is that near
/// already, and `at_most` if it gets that far.
[[nodiscard]] Length distance_until_contact(const Box& mover, const Box& obstacle, Length margin, Length at_most);

}  // namespace sandtable
