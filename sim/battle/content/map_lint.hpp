#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/map.hpp"

namespace sandtable::content {

/// Something that is allowed in a map, but is probably a mistake.
struct MapWarning {
    std::string text;
    Point place;
};

/// Checks the map for a match of `seats` armies. `field` must be built from the map.
[[nodiscard]] std::vector<MapWarning> lint_map(const battle::Map& map, const battle::Battlefield& field,
                                               std::size_t seats);

}  // namespace sandtable::content
