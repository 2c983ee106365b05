#pragma once

#include <optional>

#include "sim/core/box.hpp"

namespace sandtable {

/// How far `mover` can go straight ahead before it comes within `margin` of `obstacle`: zero if it is that near
/// already, and empty if it never will be.
[[nodiscard]] std::optional<Length> run_before_touching(const Box& mover, const Box& obstacle, Length margin);

}  // namespace sandtable
