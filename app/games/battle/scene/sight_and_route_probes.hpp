#pragma once

#include <string>
#include <vector>

#include "app/input/coordinates.hpp"
#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/line_of_sight.hpp"

// The queries behind the debug probes and the fog. Each calls the rules' own terrain and pathfinder, and describes the
// answer.

namespace sandtable::app {

/// The outline of what a regiment at `eye` sees, anticlockwise from the east.
[[nodiscard]] std::vector<glm::vec2> sight_outline(const battle::Battlefield& field, Point eye);

/// Whether a line of sight is clear, and if not, why.
struct SightReport {
    battle::SightLine verdict = battle::SightLine::clear;
    /// Where sight ends, or the target if the line is clear.
    Point ends_at;
    /// The woods or rocks that the line runs through, if they block it.
    std::vector<battle::Area> blockers;
    std::string text;
};

[[nodiscard]] SightReport probe_sight(const battle::Battlefield& field, const Segment& line);

/// Describes the ground at a place: "hill, 4.2 m up · foot × 1, horse × 1".
[[nodiscard]] std::string ground_text(const battle::Battlefield& field, Point place);

/// A route through one particular ford.
struct FordRoute {
    battle::FordIndex ford = 0;
    battle::Route route;
};

/// A route to the same goal through each ford that `taken` does not use, where there is one.
[[nodiscard]] std::vector<FordRoute> alternative_routes(const battle::Battlefield& field, Point from,
                                                        const std::vector<Point>& taken, bool mounted);

}  // namespace sandtable::app
