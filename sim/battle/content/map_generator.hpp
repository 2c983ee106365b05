#pragma once

#include <cstdint>

#include "sim/battle/model/map.hpp"

namespace sandtable::content {

/// A random map that is the same from every seat, with dry zones and no unreachable ground. The same seed gives the
/// same map with any compiler, and the map does not reveal the seed.
[[nodiscard]] battle::Map generate_map(std::uint64_t seed, std::size_t seats);

}  // namespace sandtable::content
