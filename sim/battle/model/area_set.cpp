#include "sim/battle/model/area_set.hpp"

#include <utility>

namespace sandtable::battle {
namespace {

/// An empty list that keeps its memory between queries.
std::vector<Interval>& scratch_intervals() {
    static thread_local std::vector<Interval> intervals;
    intervals.clear();
    return intervals;
}

}  // namespace

AreaSet::AreaSet(std::vector<Area> areas) : areas_(std::move(areas)) {
    constexpr Point margin{rounding_error, rounding_error};
    for (const Area& area : areas_) index_.add({area.extent().low - margin, area.extent().high + margin});
}

void AreaSet::add_intervals_along(const Segment& line, std::vector<Interval>& intervals) const {
    if (empty()) return;
    const Length length = distance(line.from, line.to);
    index_.each_near(Aabb::of(line), [&](std::size_t i) { areas_[i].add_intervals_inside(line, length, intervals); });
}

bool AreaSet::meets(const Segment& line) const {
    if (empty()) return false;
    std::vector<Interval>& intervals = scratch_intervals();
    const Length length = distance(line.from, line.to);
    return index_.any_near(Aabb::of(line), [&](std::size_t i) {
        areas_[i].add_intervals_inside(line, length, intervals);
        return !intervals.empty();
    });
}

Length AreaSet::along(const Segment& line) const {
    std::vector<Interval>& intervals = scratch_intervals();
    add_intervals_along(line, intervals);
    return unite(intervals);
}

}  // namespace sandtable::battle
