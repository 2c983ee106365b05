#include "sim/battle/model/river_geometry.hpp"

#include <algorithm>
#include <limits>

namespace sandtable::battle {
namespace {

constexpr Length narrowest_lane = 3_m;

struct RiverPosition {
    Length distance;
    Point point;
    Direction downstream;
};

/// The place on the river's centre line that is nearest to `point`.
RiverPosition river_position_near(const River& river, Point point) {
    RiverPosition nearest{};
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    Length passed;
    for (std::size_t i = 1; i < river.points.size(); ++i) {
        const Segment segment{river.points[i - 1], river.points[i]};
        const Point foot = nearest_point(segment, point);
        if (distance_squared(foot, point) < least) {
            least = distance_squared(foot, point);
            nearest = {passed + distance(segment.from, foot), foot, direction_to(segment.from, segment.to)};
        }
        passed += distance(segment.from, segment.to);
    }
    return nearest;
}

void append_capsules(const River& river, Interval interval, Length radius, std::vector<Capsule>& capsules) {
    Length passed;
    for (std::size_t i = 1; i < river.points.size(); ++i) {
        const Segment segment{river.points[i - 1], river.points[i]};
        const Length length = distance(segment.from, segment.to);
        const Length begin = std::max(interval.begin - passed, 0_m);
        const Length end = std::min(interval.end - passed, length);
        if (begin < end) {
            capsules.push_back(
                {{point_along(segment, begin.count, length.count), point_along(segment, end.count, length.count)},
                 radius});
        }
        passed += length;
    }
}

/// On a bend the ends of the deep water are nearer to each other than they are along the river, so the opening grows
/// until a lane fits between them. It stays as it is if the bend is too tight for that.
Length widened_for_a_bend(const River& river, Length middle, Length half_opening, Length radius) {
    for (Length wider = half_opening; wider <= half_opening + radius; wider += 25_cm) {
        std::vector<Capsule> water;
        append_capsules(river, {middle - wider, middle + wider}, radius, water);
        Length length;
        for (const Capsule& capsule : water) length += capsule.length;
        const bool passes_the_rivers_end = length < wider * 2 - 50_cm;
        if (passes_the_rivers_end ||
            !within(water.front().axis.from, water.back().axis.to, radius * 2 + narrowest_lane - 10_cm))
            return wider;
    }
    return half_opening;
}

Aabb extent_of(const FordGeometry& ford) {
    Aabb whole = Aabb::of(ford.centre);
    for (const Capsule& capsule : ford.shallows) {
        const auto [low, high] = capsule.extent();
        whole = {{std::min(whole.low.x, low.x), std::min(whole.low.y, low.y)},
                 {std::max(whole.high.x, high.x), std::max(whole.high.y, high.y)}};
    }
    return whole;
}

bool is_in_the_shallows(const FordGeometry& ford, Point point) {
    return std::ranges::any_of(ford.shallows, [&](const Capsule& capsule) { return capsule.covers(point); });
}

template <class Visit>
void for_each_wading_stride(const FordGeometry& ford, const Segment& line, Length length, Visit visit) {
    constexpr Length stride = 1_m;
    const Interval near = interval_inside(line, length, {ford.centre, (ford.width + ford.river_width) / 2});
    for (Length at = near.begin + stride / 2; at < near.end; at += stride) {
        if (is_in_the_shallows(ford, point_along(line, at.count, length.count)))
            visit(Interval{at - stride / 2, at + stride / 2});
    }
}

bool crosses_by(const FordGeometry& ford, const Segment& line) {
    return std::ranges::any_of(ford.shallows, [&](const Capsule& capsule) { return intersect(capsule.axis, line); });
}

}  // namespace

RiverGeometry::RiverGeometry(const std::vector<River>& rivers) {
    for (const River& river : rivers) add(river);
    for (const Capsule& barrier : barriers_) barrier_index_.add(barrier.extent());
    for (const FordGeometry& ford : fords_) ford_index_.add(extent_of(ford));
}

void RiverGeometry::add(const River& river) {
    const Length half_width = river.width / 2;
    const Length radius = half_width + bank_width;
    std::vector<Interval> openings;
    for (const Ford& ford : river.fords) {
        const RiverPosition river_position = river_position_near(river, ford.position);
        FordGeometry crossing{river_position.point, river_position.downstream.left(), ford.width, river.width, {}};
        // A barrier's end is round. When set back this far, it still covers the deep water beside the ford.
        const Length setback = sqrt_length(squared(radius) - squared(half_width));
        const Length half_opening = widened_for_a_bend(
            river, river_position.distance, std::max(ford.width / 2 + setback, radius + narrowest_lane / 2), radius);
        const Interval opening{river_position.distance - half_opening, river_position.distance + half_opening};
        append_capsules(river, opening, half_width, crossing.shallows);
        openings.push_back(opening);
        fords_.push_back(std::move(crossing));
    }
    // The order of ties does not matter, because only the union is used.
    std::ranges::sort(openings, {}, &Interval::begin);

    Length deep_from;
    for (const Interval& opening : openings) {
        append_capsules(river, {deep_from, opening.begin}, radius, barriers_);
        deep_from = std::max(deep_from, opening.end);
    }
    append_capsules(river, {deep_from, {std::numeric_limits<std::int32_t>::max()}}, radius, barriers_);
}

std::optional<FordIndex> RiverGeometry::ford_at(Point point) const {
    FordIndex last_tried = 0;
    const bool found = ford_index_.any_near(Aabb::of(point), [&](FordIndex ford) {
        last_tried = ford;
        return is_in_the_shallows(fords_[ford], point);
    });
    return found ? std::optional(last_tried) : std::nullopt;
}

std::optional<Point> RiverGeometry::pushed_ashore(Point point) const {
    for (const Capsule& barrier : barriers_) {
        if (!barrier.covers(point)) continue;
        const Point midstream = nearest_point(barrier.axis, point);
        point = midstream + direction_to(midstream, point) * (barrier.radius + 1_cm);
    }
    if (is_impassable(point)) return std::nullopt;
    return point;
}

bool RiverGeometry::crosses_deep_water(const Segment& line) const {
    return barrier_index_.any_near(Aabb::of(line), [&](std::size_t i) { return intersect(barriers_[i].axis, line); });
}

bool RiverGeometry::enters_barrier(const Segment& line, Length depth) const {
    return barrier_index_.any_near(Aabb::of(line), [&](std::size_t i) {
        const Capsule& barrier = barriers_[i];
        return barrier.may_touch(line, distance(line.from, line.to), 0_m) &&
               distance_squared(barrier.axis, line) < squared(barrier.radius - depth);
    });
}

bool RiverGeometry::can_march(const Segment& line) const {
    const Length length = distance(line.from, line.to);
    return !barrier_index_.any_near(Aabb::of(line, route_clearance), [&](std::size_t i) {
        return barriers_[i].obstructs(line, length, route_clearance);
    });
}

Length RiverGeometry::wading_along(const Segment& line) const {
    const Length length = distance(line.from, line.to);
    Length wading;
    ford_index_.each_near(Aabb::of(line), [&](FordIndex ford) {
        for_each_wading_stride(fords_[ford], line, length, [&](Interval stride) { wading += stride.length(); });
    });
    return std::min(wading, length);
}

void RiverGeometry::add_wading_intervals(const Segment& line, std::vector<Interval>& intervals) const {
    const Length length = distance(line.from, line.to);
    ford_index_.each_near(Aabb::of(line), [&](FordIndex ford) {
        for_each_wading_stride(fords_[ford], line, length, [&](Interval stride) {
            if (intervals.empty() || intervals.back().end != stride.begin) intervals.push_back(stride);
            intervals.back().end = std::min(stride.end, length);
        });
    });
}

bool RiverGeometry::crosses_any_of(std::span<const FordIndex> fords, const Segment& line) const {
    return ford_index_.any_near(Aabb::of(line), [&](FordIndex ford) {
        return std::ranges::find(fords, ford) != fords.end() && crosses_by(fords_[ford], line);
    });
}

void RiverGeometry::add_fords_along(const Segment& line, std::vector<FordIndex>& crossed) const {
    ford_index_.each_near(Aabb::of(line), [&](FordIndex ford) {
        if (crosses_by(fords_[ford], line) && std::ranges::find(crossed, ford) == crossed.end())
            crossed.push_back(ford);
    });
}

}  // namespace sandtable::battle
