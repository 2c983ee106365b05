#pragma once

#include <cstdint>

#include "sim/battle/model/map.hpp"

namespace sandtable::content {

/// A map that is the same from each of so many seats, with dry zones, and no ground that cannot be reached. The same
/// seed gives the same map with any compiler, and the map does not give the seed away.
[[nodiscard]] battle::Map generate_map(std::uint64_t seed, std::size_t seats);

}  // namespace sandtable::content
