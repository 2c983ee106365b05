#include "app/games/battle/scene/ground_edges.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "app/input/coordinates.hpp"

namespace sandtable::app {
namespace {

/// The corners of a closed shape.
using ShapeOutline = std::vector<glm::vec2>;

constexpr float edge_step = 1.25F;

ShapeOutline shape_outline(const battle::Capsule& capsule) {
    const glm::vec2 from = to_metres(capsule.axis.from);
    const glm::vec2 to = to_metres(capsule.axis.to);
    const float radius = to_float(capsule.radius);
    const int steps = std::max(static_cast<int>(pi * radius / edge_step), 8);
    ShapeOutline outline;
    float start = std::atan2(to.y - from.y, to.x - from.x) - pi / 2;
    for (const glm::vec2 end : {to, from}) {
        for (int step = 0; step <= steps; ++step)
            outline.push_back(end +
                              heading(start + pi * static_cast<float>(step) / static_cast<float>(steps)) * radius);
        start += pi;
    }
    return outline;
}

ShapeOutline shape_outline(const battle::Area& area) {
    if (!area.is_polygon())
        return shape_outline(battle::Capsule({area.circle.centre, area.circle.centre}, area.circle.radius));
    ShapeOutline outline(area.points.size());
    std::ranges::transform(area.points, outline.begin(), to_metres);
    return outline;
}

/// The outline of every shape that slows or blocks a regiment.
std::vector<ShapeOutline> shape_outlines(const battle::Battlefield& field) {
    std::vector<ShapeOutline> outlines;
    const auto add = [&](const auto& shapes) {
        for (const auto& shape : shapes) outlines.push_back(shape_outline(shape));
    };
    add(field.terrain().woods);
    add(field.terrain().marshes);
    for (const battle::Stakes& stakes : field.terrain().stakes) outlines.push_back(shape_outline(stakes.area));
    for (const battle::FordGeometry& ford : field.rivers().fords()) add(ford.shallows);
    add(field.rivers().barriers());
    add(field.rocks().outlines());
    return outlines;
}

/// Adds one step of an outline, if the rules give different speeds on its two sides.
void add_edge_step(std::vector<GroundEdge>& edges, const battle::Battlefield& field, bool mounted, glm::vec2 from,
                   glm::vec2 to) {
    const glm::vec2 middle = (from + to) / 2.0F;
    if (!battle::inside(to_point(middle), battle::field_half_size - 30_cm)) return;
    const glm::vec2 aside = left_of(glm::normalize(to - from)) * 0.15F;
    const float left = ground_speed_at(field, middle + aside, mounted);
    const float right = ground_speed_at(field, middle - aside, mounted);
    if (left == right) return;
    if (right < left) std::swap(from, to);
    const float speed = std::min(left, right);
    if (!edges.empty() && edges.back().speed == speed) {
        std::vector<glm::vec2>& points = edges.back().points;
        if (points.back() == from) return points.push_back(to);
        if (points.front() == to) return void(points.insert(points.begin(), from));
    }
    edges.push_back({{from, to}, speed});
}

}  // namespace

float ground_speed_at(const battle::Battlefield& field, glm::vec2 place, bool mounted) {
    const Point point = to_point(place);
    return field.is_impassable(point) ? 0 : to_float(field.pace_on(field.ground_type_at(point), mounted));
}

std::vector<GroundEdge> ground_edges_of(const battle::Battlefield& field, bool mounted) {
    std::vector<GroundEdge> edges;
    for (const ShapeOutline& outline : shape_outlines(field)) {
        glm::vec2 from = outline.back();
        for (const glm::vec2 corner : outline) {
            const float length = glm::distance(from, corner);
            if (length < 0.01F) continue;
            for (int left = std::max(static_cast<int>(length / edge_step), 1); left > 0; --left) {
                const glm::vec2 to = from + (corner - from) / static_cast<float>(left);
                add_edge_step(edges, field, mounted, from, to);
                from = to;
            }
        }
    }
    return edges;
}

}  // namespace sandtable::app
