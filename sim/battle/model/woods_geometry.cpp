#include "sim/battle/model/woods_geometry.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sandtable::battle {
namespace {

constexpr Length endless{std::numeric_limits<std::int32_t>::max()};

/// Sorts the intervals, trims them so that none overlap, and returns their total length.
Length unite(std::vector<Interval>& intervals) {
    // The order of ties does not matter, because only the union is used.
    if (intervals.size() > 1) std::ranges::sort(intervals, {}, &Interval::begin);
    Length covered_to;
    Length total;
    for (Interval& interval : intervals) {
        interval = {std::max(interval.begin, covered_to), std::max(interval.end, covered_to)};
        covered_to = interval.end;
        total += interval.length();
    }
    return total;
}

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

WoodsGeometry::WoodsGeometry(std::vector<Circle> woods) : woods_(std::move(woods)) {
    for (const Circle& wood : woods_) index_.add(Aabb::of(wood.centre, wood.radius + rounding_error));
}

std::vector<Interval> WoodsGeometry::intervals_along(const Segment& line) const {
    std::vector<Interval> intervals;
    const Length length = distance(line.from, line.to);
    index_.each_near(Aabb::of(line), [&](std::size_t i) {
        if (const Interval inside = interval_inside(line, length, woods_[i]); !inside.is_empty())
            intervals.push_back(inside);
    });
    return intervals;
}

Length WoodsGeometry::along_up_to(const Segment& line, Length enough, std::size_t& last_met) const {
    const Length length = distance(line.from, line.to);
    // A line seldom meets overlapping woods, and only then do its intervals need to be merged.
    Interval spanned{endless, 0_m};
    Length total;
    bool may_overlap = false;
    const bool is_enough = index_.any_near(Aabb::of(line), [&](std::size_t i) {
        const Interval inside = interval_inside(line, length, woods_[i]);
        if (inside.is_empty()) return false;
        last_met = i;
        may_overlap = may_overlap || (inside.begin < spanned.end && inside.end > spanned.begin);
        spanned = {std::min(spanned.begin, inside.begin), std::max(spanned.end, inside.end)};
        total += inside.length();
        return inside.length() > enough;
    });
    if (is_enough || !may_overlap) return total;
    std::vector<Interval> intervals = intervals_along(line);
    return unite(intervals);
}

Length WoodsGeometry::along(const Segment& line) const {
    std::size_t last_met = 0;
    return along_up_to(line, endless, last_met);
}

Length WoodsGeometry::sight_along(Point eye, Direction direction, Length range) const {
    std::vector<Interval> intervals = intervals_along({eye, eye + direction * range});
    unite(intervals);
    Length to_spare = woods_that_block_sight;
    for (const Interval& interval : intervals) {
        if (interval.begin + to_spare < interval.end) return std::max(interval.begin + to_spare, always_visible_range);
        to_spare -= interval.length();
    }
    return range;
}

bool WoodsGeometry::line_is_open(Point eye, Point target) const {
    std::size_t none = woods_.size();
    return line_is_open(eye, target, none);
}

bool WoodsGeometry::line_is_open(Point eye, Point target, std::size_t& wood_hint) const {
    if (within(eye, target, always_visible_range)) return true;
    if (wood_hint < woods_.size() && surely_blocks(woods_[wood_hint], {eye, target})) return false;
    return along_up_to({eye, target}, woods_that_block_sight, wood_hint) <= woods_that_block_sight;
}

}  // namespace sandtable::battle
