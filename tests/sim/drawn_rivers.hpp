#pragma once

#include <cstdint>

#include "sim/battle/model/map.hpp"

namespace sandtable::battle {

/// A map as a careless hand would draw it: one or two rivers of any width, with sharp bends, and narrow fords on the
/// bends, at the edge of the field or beside the other river.
[[nodiscard]] Map map_with_drawn_rivers(std::uint64_t seed);

}  // namespace sandtable::battle
