#pragma once

#include "app/shell/panels/ground_painter.hpp"
#include "sim/battle/model/area.hpp"

namespace sandtable::app {

/// Draws the edge of a circle or a polygon on the ground.
inline void draw_area_edge(const GroundPainter& ground_painter, const battle::Area& area, Colour colour,
                           float thickness) {
    if (!area.is_polygon())
        return ground_painter.circle(to_metres(area.circle.centre), to_float(area.circle.radius), colour, thickness);
    // Short steps keep the line on its course where a corner lies off the field.
    std::vector<glm::vec2> places;
    for (std::size_t i = 0; i < area.points.size(); ++i) {
        const auto [from, to] = area.edge(i);
        const int steps = distance(from, to).count / (2_m).count + 1;
        for (int step = 0; step < steps; ++step) places.push_back(to_metres(point_along({from, to}, step, steps)));
    }
    ground_painter.line(clamped_to_field(std::move(places)), colour, thickness, true);
}

}  // namespace sandtable::app
