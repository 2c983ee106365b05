#pragma once

#include <optional>

#include "sim/battle/model/barriers.hpp"
#include "sim/battle/model/route_graph.hpp"

namespace sandtable::battle {

/// As `RouteGraph::cheapest_path`. From the very edge of a barrier few corners can be reached, or none, so a path that
/// would start or end with a long way out and back takes a short step away from the barrier instead.
[[nodiscard]] std::optional<RouteGraph::Path> path_between(const RouteGraph& graph, const Barriers& barriers,
                                                           const Segment& trip, const LegFilter& is_barred);

}  // namespace sandtable::battle
