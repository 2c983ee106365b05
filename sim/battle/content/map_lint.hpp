#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/map.hpp"

namespace sandtable::content {

/// Something that a map may have, but its maker most likely did not mean.
struct MapWarning {
    std::string text;
    Point place;
};

/// For a match of so many seats on `field`, which is the map's.
[[nodiscard]] std::vector<MapWarning> lint_map(const battle::Map& map, const battle::Battlefield& field,
                                               std::size_t seats);

}  // namespace sandtable::content
