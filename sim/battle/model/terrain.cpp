#include "sim/battle/model/terrain.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

bool covers(const Circle& circle, Point point) {
    return within(circle.centre, point, circle.radius);
}

/// A rounded crown that meets the plain with no step.
Length height_of(const Hill& hill, Point point) {
    const Ratio out = scaled(100_percent, distance_squared(hill.area.centre, point), squared(hill.area.radius));
    const Ratio in = 100_percent - out;
    return hill.height * in * in * (100_percent + out);
}

/// The parts of the line that lie in woods, in order, and with no two overlapping. Valid until the next call: sight
/// asks this for every pair of regiments, so the list is kept between calls.
const std::vector<Stretch>& wooded_stretches(const std::vector<Circle>& woods, const Segment& line) {
    thread_local std::vector<Stretch> stretches;
    stretches.clear();
    const Length length = distance(line.from, line.to);
    for (const Circle& wood : woods) {
        if (const auto inside = stretch_inside(line, length, wood)) stretches.push_back(*inside);
    }
    // Ties may fall either way, since only the union is used.
    std::ranges::sort(stretches, {}, &Stretch::begin);
    Length covered_to;
    for (Stretch& stretch : stretches) {
        stretch = {std::max(stretch.begin, covered_to), std::max(stretch.end, covered_to)};
        covered_to = stretch.end;
    }
    return stretches;
}

}  // namespace

bool Terrain::on_hill(Point point) const {
    return std::ranges::any_of(hills, [&](const Hill& hill) { return covers(hill.area, point); });
}

Length Terrain::height_at(Point point) const {
    Length height;
    for (const Hill& hill : hills) {
        if (covers(hill.area, point)) height = std::max(height, height_of(hill, point));
    }
    return height;
}

bool Terrain::in_woods(Point point) const {
    return std::ranges::any_of(woods, [&](const Circle& wood) { return covers(wood, point); });
}

Length Terrain::woods_along(const Segment& line) const {
    Length total;
    for (const Stretch& stretch : wooded_stretches(woods, line)) total += stretch.end - stretch.begin;
    return total;
}

Length Terrain::sight_along(Point eye, Direction direction) const {
    const Length range = sight_range_from(eye);
    Length to_spare = woods_that_block_sight;
    for (const Stretch& stretch : wooded_stretches(woods, {eye, eye + direction * range})) {
        if (stretch.begin + to_spare < stretch.end) return std::max(stretch.begin + to_spare, certain_sight);
        to_spare -= stretch.end - stretch.begin;
    }
    return range;
}

bool Terrain::line_is_open(Point eye, Point target) const {
    return within(eye, target, certain_sight) || woods_along({eye, target}) <= woods_that_block_sight;
}

std::string ford_id(FordIndex ford) {
    return "ford-" + std::to_string(ford + 1);
}

}  // namespace sandtable::battle
