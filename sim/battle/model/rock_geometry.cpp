#include "sim/battle/model/rock_geometry.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/river_geometry.hpp"

namespace sandtable::battle {

RockGeometry::RockGeometry(std::vector<Area> rocks) : shapes_(std::move(rocks)) {
    for (const Area& rock : shapes_.areas()) {
        if (!rock.is_polygon())
            outlines_.emplace_back(Segment{rock.circle.centre, rock.circle.centre}, rock.circle.radius + bank_width);
        for (std::size_t i = 0; i < rock.points.size(); ++i) outlines_.emplace_back(rock.edge(i), bank_width);
    }
    for (const Capsule& outline : outlines_) outline_index_.add(outline.extent());
}

bool RockGeometry::is_impassable(Point point, Length margin) const {
    return outline_index_.any_near(Aabb::of(point, margin), [&](std::size_t i) {
        return outlines_[i].covers(point, margin);
    }) || shapes_.covers(point);
}

Point RockGeometry::pushed_out(Point point) const {
    // In a concave corner, a push away from one edge is a push towards the other, so it takes several.
    constexpr int max_pushes = 4;
    for (int push = 0; push < max_pushes && is_impassable(point); ++push) {
        for (const Area& rock : shapes_.areas()) {
            const Length gap = rock.signed_distance(point);
            if (gap > bank_width) continue;
            if (!rock.is_polygon()) {
                point += direction_to(rock.circle.centre, point) * (bank_width + 2_cm - gap);
                continue;
            }
            // A point on the very edge gives no direction, so it first takes a step to one side.
            if (abs(gap) < 1_cm) point += Point{3_cm, 2_cm};
            const Point edge = rock.nearest_edge_point(point);
            point = edge +
                    (rock.covers(point) ? direction_to(point, edge) : direction_to(edge, point)) * (bank_width + 2_cm);
        }
    }
    return point;
}

bool RockGeometry::can_march(const Segment& line) const {
    const Length length = distance(line.from, line.to);
    // Asking for only half of the room lets a leg cut inside its corners, and so pass between rocks that stand close.
    const auto obstructs = [&](std::size_t i) {
        const Capsule& outline = outlines_[i];
        if (!outline.may_touch(line, length, rock_clearance / 2)) return false;
        if (intersect(outline.axis, line)) return true;
        const Length nearer_end =
            sqrt_length(std::min(distance_squared(outline.axis, line.from), distance_squared(outline.axis, line.to)));
        const Length room = std::clamp(nearer_end - outline.radius, 0_m, rock_clearance);
        return distance_squared(outline.axis, line) < squared(outline.radius + room / 2 - 10_cm);
    };
    return !outline_index_.any_near(Aabb::of(line, rock_clearance / 2), obstructs) && !shapes_.covers(line.from);
}

bool RockGeometry::enters(const Segment& line, Length depth) const {
    const Length length = distance(line.from, line.to);
    return outline_index_.any_near(Aabb::of(line), [&](std::size_t i) {
        const Capsule& outline = outlines_[i];
        return outline.may_touch(line, length, 0_m) &&
               distance_squared(outline.axis, line) < squared(outline.radius - depth);
    }) || shapes_.covers(line.from);
}

std::optional<Length> RockGeometry::first_hit(const Segment& line) const {
    std::vector<Interval> intervals;
    shapes_.add_intervals_along(line, intervals);
    if (intervals.empty()) return std::nullopt;
    return std::ranges::min(intervals, {}, &Interval::begin).begin;
}

}  // namespace sandtable::battle
