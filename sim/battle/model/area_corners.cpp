#include "sim/battle/model/area_corners.hpp"

namespace sandtable::battle {
namespace {

/// The most that a path turns at one corner. It is a little over 60°, so that a hexagon gets one corner for each of
/// its own.
constexpr AngleDelta widest_turn = delta_degrees(64);
constexpr Length just_outside = 20_cm;

/// The ring's corners stand 20 cm outside the circle, and its sides cut at most 30 cm into it.
std::vector<Point> ring_close_round(const Circle& circle) {
    // A chord of a ring with n sides sags by r × π² ÷ 2n².
    int sides = 6;
    while (circle.radius * 5 > 50_cm * (sides * sides)) sides += 2;
    const Angle first = bearing({}, circle.centre);
    std::vector<Point> ring;
    ring.reserve(static_cast<std::size_t>(sides));
    for (int side = 0; side < sides; ++side)
        ring.push_back(circle.centre + direction_of(first + side * 65536 / sides) * (circle.radius + just_outside));
    return ring;
}

/// Calls `visit` with each edge of a polygon, its outward normal, and the turn from the last edge's normal to this
/// one's. The edges run anticlockwise, so the turn is positive at a convex corner.
template <class Visit>
void for_each_edge(const Area& area, Visit visit) {
    const std::size_t count = area.points.size();
    const bool is_clockwise = area.signed_double_size() < 0;
    const auto corner = [&](std::size_t i) { return area.points[is_clockwise ? count - 1 - i % count : i % count]; };
    for (std::size_t i = 1; i <= count; ++i) {
        const Point before = corner(i - 1);
        const Segment edge{corner(i), corner(i + 1)};
        const Angle heading = bearing(edge.from, edge.to);
        // At the tip of a needle the angles alone cannot tell a turn to the left from one to the right.
        const int sign = cross(edge.from - before, edge.to - edge.from) > 0 ? 1 : -1;
        visit(edge, heading + -quarter_turn, sign * angle_between(heading, bearing(before, edge.from)));
    }
}

}  // namespace

std::vector<Point> corners_round(const Area& area, Length clearance) {
    if (!area.is_polygon()) return ring_close_round({area.circle.centre, area.circle.radius + clearance});
    std::vector<Point> corners;
    for_each_edge(area, [&](const Segment& edge, Angle outward, AngleDelta turn) {
        if (turn <= 0) return;
        const int count = turn / widest_turn + 1;
        const AngleDelta step = turn / count;
        const Length reach = scaled(clearance, Direction::one, direction_of(Angle{} + step / 2).x);
        for (int i = 0; i < count; ++i)
            corners.push_back(edge.from + direction_of(outward + (-step / 2 - step * i)) * reach);
    });
    return corners;
}

std::vector<Point> points_along_edges(const Area& area, Length spacing) {
    std::vector<Point> points;
    for_each_edge(area, [&](const Segment& edge, Angle outward, AngleDelta turn) {
        if (turn <= 0) points.push_back(edge.from + direction_of(outward + -turn / 2) * just_outside);
        const int parts = distance(edge.from, edge.to).count / spacing.count + 1;
        for (int part = 1; part < parts; ++part)
            points.push_back(point_along(edge, part, parts) + direction_of(outward) * just_outside);
    });
    return points;
}

}  // namespace sandtable::battle
