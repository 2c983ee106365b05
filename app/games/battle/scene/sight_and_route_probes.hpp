#pragma once

#include <string>
#include <vector>

#include "app/input/coordinates.hpp"
#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/line_of_sight.hpp"

// What the probes and the fog show. Each only asks the rules' own terrain and router, and puts the answer into words.

namespace sandtable::app {

/// The edge of what a regiment at `eye` sees, anticlockwise from the east.
[[nodiscard]] std::vector<glm::vec2> sight_outline(const battle::Battlefield& field, Point eye);

struct SightReport {
    battle::SightLine verdict = battle::SightLine::clear;
    /// Where sight ends, or the target if it gets there.
    Point ends_at;
    /// The woods that the line runs through, if they block it.
    std::vector<Circle> blockers;
    std::string text;
};

[[nodiscard]] SightReport probe_sight(const battle::Battlefield& field, const Segment& line);

/// "hill, 4.2 m up · foot × 1, horse × 1".
[[nodiscard]] std::string ground_text(const battle::Battlefield& field, Point place);

struct FordRoute {
    battle::FordIndex ford = 0;
    battle::Route route;
};

/// The way by each ford that `taken` does not use, where one leads there.
[[nodiscard]] std::vector<FordRoute> alternative_routes(const battle::Battlefield& field, Point from,
                                                        const std::vector<Point>& taken, bool mounted);

}  // namespace sandtable::app
