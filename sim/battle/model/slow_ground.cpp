#include "sim/battle/model/slow_ground.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace sandtable::battle {
namespace {

std::vector<Area> areas_of(const std::vector<Stakes>& all_stakes) {
    std::vector<Area> areas;
    areas.reserve(all_stakes.size());
    for (const Stakes& stakes : all_stakes) areas.push_back(stakes.area);
    return areas;
}

Length delay_over(Length length, Ratio pace) {
    return length / pace - length;
}

}  // namespace

SlowGround::SlowGround(const Terrain& terrain, const GroundRules& rules)
    : rules_(rules), woods_(terrain.woods), marshes_(terrain.marshes), stakes_(areas_of(terrain.stakes)) {}

Length SlowGround::travel_cost_along(const Segment& line, bool mounted, const RiverGeometry& rivers) const {
    const Ratio woods_pace = mounted ? rules_.woods_speed_mounted : rules_.woods_speed_on_foot;
    Length cost = distance(line.from, line.to);
    if (marshes_.empty() && stakes_.empty())
        return cost + delay_over(woods_.along(line), woods_pace) +
               delay_over(rivers.wading_along(line), rules_.ford_speed);

    // A ford sets the pace whatever else is there. After it, each kind is charged for the ground that no slower one
    // has.
    static thread_local std::vector<Interval> intervals;
    intervals.clear();
    rivers.add_wading_intervals(line, intervals);
    Length charged = unite(intervals);
    cost += delay_over(charged, rules_.ford_speed);
    using Kind = std::pair<Ratio, const AreaSet*>;
    std::array kinds{Kind{woods_pace, &woods_.shapes()}, Kind{rules_.marsh_speed, &marshes_},
                     Kind{rules_.stakes_speed, &stakes_}};
    std::ranges::sort(kinds, {}, &Kind::first);
    // Kinds of equal pace are charged together, so that their order cannot affect the rounding.
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        kinds[i].second->add_intervals_along(line, intervals);
        if (i + 1 < kinds.size() && kinds[i + 1].first == kinds[i].first) continue;
        const Length covered = unite(intervals);
        cost += delay_over(covered - std::exchange(charged, covered), kinds[i].first);
    }
    return cost;
}

}  // namespace sandtable::battle
