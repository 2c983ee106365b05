#include "sim/battle/model/woods_geometry.hpp"

#include <algorithm>
#include <limits>

namespace sandtable::battle {
namespace {

constexpr Length endless{std::numeric_limits<std::int32_t>::max()};

/// A quick test with no square root or division. It leaves close cases to the exact test, so its floating-point
/// rounding cannot affect the result.
bool surely_blocks(const Circle& wood, const Segment& line) {
    const auto square = [](std::int64_t value) { return static_cast<double>(value) * static_cast<double>(value); };
    constexpr Length half_chord = woods_that_block_sight / 2 + rounding_error * 5;
    const Point way = line.to - line.from;
    const Point to_centre = wood.centre - line.from;
    const std::int64_t whole = dot(way, way);
    const std::int64_t from_the_nearer_end = std::min(dot(way, to_centre), whole - dot(way, to_centre));
    const auto times_whole = [&](std::int64_t area) { return static_cast<double>(area) * static_cast<double>(whole); };
    return from_the_nearer_end > 0 && square(from_the_nearer_end) > times_whole(squared(half_chord)) &&
           square(cross(way, to_centre)) < times_whole(squared(wood.radius - rounding_error) - squared(half_chord));
}

}  // namespace

Length WoodsGeometry::along_up_to(const Segment& line, Length enough, std::size_t& last_met) const {
    const Length length = distance(line.from, line.to);
    // A line seldom meets a polygon or overlapping woods, and only then do its intervals need to be merged.
    Interval spanned{endless, 0_m};
    Length total;
    bool needs_merging = false;
    const bool is_enough = woods_.index().any_near(Aabb::of(line), [&](std::size_t i) {
        const Area& wood = woods_.areas()[i];
        needs_merging = needs_merging || wood.is_polygon();
        const Interval inside = wood.is_polygon() ? Interval{} : interval_inside(line, length, wood.circle);
        if (inside.is_empty()) return false;
        last_met = i;
        needs_merging = needs_merging || (inside.begin < spanned.end && inside.end > spanned.begin);
        spanned = {std::min(spanned.begin, inside.begin), std::max(spanned.end, inside.end)};
        total += inside.length();
        return inside.length() > enough;
    });
    return is_enough || !needs_merging ? total : woods_.along(line);
}

Length WoodsGeometry::along(const Segment& line) const {
    std::size_t last_met = 0;
    return along_up_to(line, endless, last_met);
}

Length WoodsGeometry::sight_along(Point eye, Direction direction, Length range) const {
    std::vector<Interval> intervals;
    woods_.add_intervals_along({eye, eye + direction * range}, intervals);
    unite(intervals);
    Length to_spare = woods_that_block_sight;
    for (const Interval& interval : intervals) {
        if (interval.begin + to_spare < interval.end) return std::max(interval.begin + to_spare, always_visible_range);
        to_spare -= interval.length();
    }
    return range;
}

bool WoodsGeometry::line_is_open(Point eye, Point target) const {
    std::size_t none = woods_.areas().size();
    return line_is_open(eye, target, none);
}

bool WoodsGeometry::line_is_open(Point eye, Point target, std::size_t& wood_hint) const {
    if (within(eye, target, always_visible_range)) return true;
    const std::vector<Area>& areas = woods_.areas();
    if (wood_hint < areas.size() && !areas[wood_hint].is_polygon() &&
        surely_blocks(areas[wood_hint].circle, {eye, target}))
        return false;
    return along_up_to({eye, target}, woods_that_block_sight, wood_hint) <= woods_that_block_sight;
}

}  // namespace sandtable::battle
