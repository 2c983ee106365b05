#include "sim/battle/model/narrow_gaps.hpp"

#include <algorithm>
#include <span>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::battle {
namespace {

constexpr Length narrowest_gap = 10_cm;

bool is_opening_of_a_ford(const RiverGeometry& rivers, const Segment& span) {
    return std::ranges::any_of(rivers.fords(), [&](const FordGeometry& ford) {
        if (ford.shallows.empty()) return false;
        const auto is_a_tip = [&](Point end) {
            return within(end, ford.shallows.front().axis.from, 1_m) || within(end, ford.shallows.back().axis.to, 1_m);
        };
        return is_a_tip(span.from) && is_a_tip(span.to);
    });
}

/// The limit of marching, as four barriers with no thickness.
std::vector<Capsule> edges_of_the_field() {
    std::vector<Capsule> edges;
    Point corner{marching_limit, marching_limit};
    for (int side = 0; side < 4; ++side) {
        const Point next{-corner.y, corner.x};
        edges.emplace_back(Segment{corner, next}, 0_m);
        corner = next;
    }
    return edges;
}

/// Two capsules that do not touch are nearest at an end of one of them, so only ends need to be tried.
void add_gaps(const Barriers& barriers, std::span<const Capsule> ends_of, std::span<const Capsule> others,
              Length widest, std::vector<NarrowGap>& gaps) {
    for (const Capsule& one : ends_of) {
        for (const Capsule& other : others) {
            for (const Point end : {one.axis.from, one.axis.to}) {
                if (!other.covers(end, one.radius + widest)) continue;
                const Point foot = nearest_point(other.axis, end);
                const Length width = distance(end, foot) - one.radius - other.radius;
                if (width < narrowest_gap) continue;
                const Direction across = direction_to(end, foot);
                const Point middle = end + across * (one.radius + width / 2);
                // If anything is nearer to the middle than these two, the narrowest place is elsewhere.
                if (barriers.is_impassable(middle, width / 2 - 3_cm)) continue;
                if (!is_opening_of_a_ford(barriers.rivers(), {end, foot}))
                    gaps.push_back({middle, across.left(), width});
            }
        }
    }
}

}  // namespace

std::vector<NarrowGap> narrow_gaps(const Barriers& barriers) {
    const std::vector<Capsule>& water = barriers.rivers().barriers();
    std::vector<NarrowGap> gaps;
    const std::vector<Capsule>& rocks = barriers.rocks().outlines();
    const std::vector<Capsule> edges = edges_of_the_field();
    add_gaps(barriers, water, water, route_clearance * 2, gaps);
    add_gaps(barriers, water, edges, route_clearance * 2, gaps);
    add_gaps(barriers, water, rocks, route_clearance * 2, gaps);
    add_gaps(barriers, rocks, water, route_clearance * 2, gaps);
    add_gaps(barriers, rocks, rocks, rock_clearance * 2, gaps);
    add_gaps(barriers, rocks, edges, rock_clearance * 2, gaps);
    return gaps;
}

}  // namespace sandtable::battle
