#include "sim/battle/model/waters.hpp"

#include <algorithm>
#include <limits>

namespace sandtable::battle {
namespace {

/// Half the depth of a foot regiment, so that one which faces a river stands at its edge.
constexpr Length bank_width = 150_cm;
constexpr Length narrowest_lane = 3_m;

struct Station {
    Length distance;
    Point point;
    Direction downstream;
};

/// The place on the river's centre line that is nearest to `point`.
Station station_near(const River& river, Point point) {
    Station nearest{};
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    Length passed;
    for (std::size_t i = 1; i < river.points.size(); ++i) {
        const Segment reach{river.points[i - 1], river.points[i]};
        const Point foot = nearest_point(reach, point);
        if (distance_squared(foot, point) < least) {
            least = distance_squared(foot, point);
            nearest = {passed + distance(reach.from, foot), foot, direction_to(reach.from, reach.to)};
        }
        passed += distance(reach.from, reach.to);
    }
    return nearest;
}

void append_bands(const River& river, Stretch stretch, Length radius, std::vector<Band>& bands) {
    Length passed;
    for (std::size_t i = 1; i < river.points.size(); ++i) {
        const Segment reach{river.points[i - 1], river.points[i]};
        const Length length = distance(reach.from, reach.to);
        const Length begin = std::max(stretch.begin - passed, 0_m);
        const Length end = std::min(stretch.end - passed, length);
        if (begin < end) {
            bands.push_back(
                {{point_along(reach, begin.count, length.count), point_along(reach, end.count, length.count)}, radius});
        }
        passed += length;
    }
}

}  // namespace

bool Band::may_touch(const Segment& line, Length margin) const {
    const auto spans_meet = [reach = radius + margin](Length a, Length b, Length c, Length d) {
        return std::min(a, b) - reach <= std::max(c, d) && std::max(a, b) + reach >= std::min(c, d);
    };
    return spans_meet(axis.from.x, axis.to.x, line.from.x, line.to.x) &&
           spans_meet(axis.from.y, axis.to.y, line.from.y, line.to.y);
}

bool Band::covers(Point point, Length margin) const {
    return may_touch({point, point}, margin) && distance_squared(axis, point) < squared(radius + margin);
}

Waters::Waters(const std::vector<River>& rivers) {
    for (const River& river : rivers) add(river);
}

void Waters::add(const River& river) {
    const Length half_width = river.width / 2;
    const Length radius = half_width + bank_width;
    std::vector<Stretch> openings;
    for (const Ford& ford : river.fords) {
        const Station station = station_near(river, ford.position);
        Crossing crossing{station.point, station.downstream.left(), ford.width, river.width, {}};
        // A barrier's end is round. Set back this far, it still covers the deep water beside the ford.
        const Length setback = root(squared(radius) - squared(half_width));
        const Length half_opening = std::max(ford.width / 2 + setback, radius + narrowest_lane / 2);
        const Stretch opening{station.distance - half_opening, station.distance + half_opening};
        append_bands(river, opening, half_width, crossing.shallows);
        openings.push_back(opening);
        fords_.push_back(std::move(crossing));
    }
    // Ties may fall either way, since only the union is used.
    std::ranges::sort(openings, {}, &Stretch::begin);

    Length deep_from;
    for (const Stretch& opening : openings) {
        append_bands(river, {deep_from, opening.begin}, radius, barriers_);
        deep_from = std::max(deep_from, opening.end);
    }
    append_bands(river, {deep_from, {std::numeric_limits<std::int32_t>::max()}}, radius, barriers_);
}

bool Waters::is_barred(Point point, Length margin) const {
    return std::ranges::any_of(barriers_, [&](const Band& barrier) { return barrier.covers(point, margin); });
}

std::optional<FordIndex> Waters::ford_at(Point point) const {
    for (FordIndex ford = 0; ford < fords_.size(); ++ford) {
        if (std::ranges::any_of(fords_[ford].shallows, [&](const Band& band) { return band.covers(point); }))
            return ford;
    }
    return std::nullopt;
}

std::optional<Point> Waters::pushed_ashore(Point point) const {
    bool moved = false;
    for (const Band& barrier : barriers_) {
        if (!barrier.covers(point)) continue;
        const Point midstream = nearest_point(barrier.axis, point);
        point = midstream + direction_to(midstream, point) * (barrier.radius + 1_cm);
        moved = true;
    }
    if (moved && is_barred(point)) return std::nullopt;
    return point;
}

bool Waters::bars(const Segment& line) const {
    return std::ranges::any_of(barriers_, [&](const Band& barrier) { return intersect(barrier.axis, line); });
}

bool Waters::can_march(const Segment& line) const {
    return std::ranges::none_of(barriers_, [&](const Band& barrier) {
        if (!barrier.may_touch(line, route_clearance)) return false;
        const Length nearer_end =
            root(std::min(distance_squared(barrier.axis, line.from), distance_squared(barrier.axis, line.to)));
        const Length needed = std::clamp(nearer_end, barrier.radius, barrier.radius + route_clearance) - 10_cm;
        return distance_squared(barrier.axis, line) < squared(needed);
    });
}

Length Waters::wading_along(const Segment& line) const {
    constexpr Length stride = 1_m;
    const Length length = distance(line.from, line.to);
    Length wading;
    for (const Crossing& ford : fords_) {
        const auto near = stretch_inside(line, length, {ford.centre, (ford.width + ford.river_width) / 2});
        if (!near) continue;
        for (Length at = near->begin + stride / 2; at < near->end; at += stride) {
            const Point sample = point_along(line, at.count, length.count);
            if (std::ranges::any_of(ford.shallows, [&](const Band& band) { return band.covers(sample); }))
                wading += stride;
        }
    }
    return std::min(wading, length);
}

void Waters::note_fords_along(const Segment& line, std::vector<FordIndex>& crossed) const {
    for (FordIndex ford = 0; ford < fords_.size(); ++ford) {
        const bool crosses =
            std::ranges::any_of(fords_[ford].shallows, [&](const Band& band) { return intersect(band.axis, line); });
        if (crosses && std::ranges::find(crossed, ford) == crossed.end()) crossed.push_back(ford);
    }
}

}  // namespace sandtable::battle
