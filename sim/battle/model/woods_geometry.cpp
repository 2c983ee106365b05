#include "sim/battle/model/woods_geometry.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sandtable::battle {
namespace {

constexpr Length endless{std::numeric_limits<std::int32_t>::max()};

/// Puts them in order, with no two overlapping, and gives their length in all.
Length unite(std::vector<Interval>& stretches) {
    // Ties may fall either way, since only the union is used.
    if (stretches.size() > 1) std::ranges::sort(stretches, {}, &Interval::begin);
    Length covered_to;
    Length total;
    for (Interval& stretch : stretches) {
        stretch = {std::max(stretch.begin, covered_to), std::max(stretch.end, covered_to)};
        covered_to = stretch.end;
        total += stretch.length();
    }
    return total;
}

/// A quick test with no root or division. It leaves any close case to the exact one, so its own rounding cannot show.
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

std::vector<Interval> WoodsGeometry::stretches_along(const Segment& line) const {
    std::vector<Interval> stretches;
    const Length length = distance(line.from, line.to);
    index_.each_near(Aabb::of(line), [&](std::size_t i) {
        if (const Interval inside = interval_inside(line, length, woods_[i]); !inside.is_empty())
            stretches.push_back(inside);
    });
    return stretches;
}

Length WoodsGeometry::along_up_to(const Segment& line, Length enough, std::size_t& last_met) const {
    const Length length = distance(line.from, line.to);
    // A line seldom meets woods that overlap, and only then must its stretches be sorted out.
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
    std::vector<Interval> stretches = stretches_along(line);
    return unite(stretches);
}

Length WoodsGeometry::along(const Segment& line) const {
    std::size_t last_met = 0;
    return along_up_to(line, endless, last_met);
}

Length WoodsGeometry::sight_along(Point eye, Direction direction, Length range) const {
    std::vector<Interval> stretches = stretches_along({eye, eye + direction * range});
    unite(stretches);
    Length to_spare = woods_that_block_sight;
    for (const Interval& stretch : stretches) {
        if (stretch.begin + to_spare < stretch.end) return std::max(stretch.begin + to_spare, always_visible_range);
        to_spare -= stretch.length();
    }
    return range;
}

bool WoodsGeometry::line_is_open(Point eye, Point target) const {
    std::size_t none = woods_.size();
    return line_is_open(eye, target, none);
}

bool WoodsGeometry::line_is_open(Point eye, Point target, std::size_t& suspect) const {
    if (within(eye, target, always_visible_range)) return true;
    if (suspect < woods_.size() && surely_blocks(woods_[suspect], {eye, target})) return false;
    return along_up_to({eye, target}, woods_that_block_sight, suspect) <= woods_that_block_sight;
}

}  // namespace sandtable::battle
