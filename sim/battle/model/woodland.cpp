#include "sim/battle/model/woodland.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sandtable::battle {
namespace {

constexpr Length endless{std::numeric_limits<std::int32_t>::max()};

/// Puts them in order, with no two overlapping, and gives their length in all.
Length unite(std::vector<Stretch>& stretches) {
    // Ties may fall either way, since only the union is used.
    if (stretches.size() > 1) std::ranges::sort(stretches, {}, &Stretch::begin);
    Length covered_to;
    Length total;
    for (Stretch& stretch : stretches) {
        stretch = {std::max(stretch.begin, covered_to), std::max(stretch.end, covered_to)};
        covered_to = stretch.end;
        total += stretch.end - stretch.begin;
    }
    return total;
}

}  // namespace

Woodland::Woodland(std::vector<Circle> woods) : woods_(std::move(woods)) {
    for (const Circle& wood : woods_) index_.add(Extent::of(wood.centre, wood.radius + rounding_error));
}

std::vector<Stretch>& Woodland::stretches_along(const Segment& line, Length enough) const {
    thread_local std::vector<Stretch> stretches;
    stretches.clear();
    const Length length = distance(line.from, line.to);
    [[maybe_unused]] const bool cut_short = index_.any_near(Extent::of(line), [&](std::size_t i) {
        const auto inside = stretch_inside(line, length, woods_[i]);
        if (inside) stretches.push_back(*inside);
        return inside && inside->end - inside->begin > enough;
    });
    return stretches;
}

Length Woodland::along(const Segment& line) const {
    return unite(stretches_along(line, endless));
}

Length Woodland::sight_along(Point eye, Direction direction, Length range) const {
    std::vector<Stretch>& stretches = stretches_along({eye, eye + direction * range}, endless);
    unite(stretches);
    Length to_spare = woods_that_block_sight;
    for (const Stretch& stretch : stretches) {
        if (stretch.begin + to_spare < stretch.end) return std::max(stretch.begin + to_spare, certain_sight);
        to_spare -= stretch.end - stretch.begin;
    }
    return range;
}

bool Woodland::line_is_open(Point eye, Point target) const {
    return within(eye, target, certain_sight) ||
           unite(stretches_along({eye, target}, woods_that_block_sight)) <= woods_that_block_sight;
}

}  // namespace sandtable::battle
