#include "sim/battle/rules/movement/gap_search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sim/battle/model/route_graph.hpp"

namespace sandtable::battle {
namespace {

/// An attacker lines up just out of reach. Otherwise it would start fighting at the first corner that it brushed.
constexpr Length lining_up_gap = 70_cm;
constexpr Length striking_gap = 35_cm;
/// Less than the margin to a friend, because a regiment cannot press into one.
constexpr Length squeeze_beside_a_friend = 15_cm;
/// Penalties, as extra distance.
constexpr Length quarter_turn_cost = 2_m;
constexpr Length side_on_cost = 10_m;
constexpr Length shared_front_cost = 10_m;
/// Once a path has been found, the search skips candidates that could save no more than this.
constexpr Length min_saving = 1_m;
constexpr std::size_t max_candidates = 5;

struct Destination {
    Point place;
    Length cost_beyond;
};

/// Where `mover` is when its gap to `target` is `wanted`, if it moves straight towards the target's centre.
std::optional<Point> place_at_gap(Box mover, const Box& target, Length wanted) {
    constexpr Length tolerance = 10_cm;
    const Direction inward = direction_to(mover.centre, target.centre);
    for (int attempt = 0; attempt < 6; ++attempt) {
        const Length gap = separation(mover, target).gap;
        if (gap <= wanted + tolerance) return mover.centre;
        mover.centre += inward * (gap - wanted);
    }
    return std::nullopt;
}

/// The free places along each side of the melee target.
std::vector<Destination> places_to_attack_from(const ClearanceMap& clearance, const Regiment& regiment, Angle facing,
                                               const Regiment& melee_target) {
    Box mover = regiment.formation;
    mover.forward = direction_of(facing);
    const Box& target = melee_target.formation;
    std::vector<Destination> places;
    places.reserve(20);
    for (const Direction out : {target.forward, target.forward.left(), -target.forward, -target.forward.left()}) {
        const Point middle = target.centre + out * (target.reach(out) + mover.reach(out) + lining_up_gap);
        // A regiment does not turn in order to approach its target sideways or backwards.
        if (facing != regiment.pose.facing && cos_between(mover.forward, out) > -Direction::one / 2) continue;
        const Length end = target.reach(out.left());
        const Length overhang = end + mover.reach(out.left()) / 2;
        for (const Length aside : {0_m, end, -end, overhang, -overhang}) {
            mover.centre = middle + out.left() * aside;
            const bool head_on = arc_struck({mover.centre, facing}, target.centre) == Arc::front;
            if (!head_on && facing != regiment.pose.facing) continue;
            if (!clearance.has_room_at(mover.centre, squeeze_at_the_goal)) continue;
            const auto place = place_at_gap(mover, target, lining_up_gap);
            if (!place || !clearance.has_room_at(*place)) continue;
            mover.centre = *place;
            const auto in_contact = place_at_gap(mover, target, striking_gap);
            if (!in_contact ||
                !clearance.has_room_at(*in_contact, lining_up_gap - striking_gap, squeeze_beside_a_friend))
                continue;
            const bool shares_a_front = melee_target.opponent && arc_struck(melee_target.pose, *place) == Arc::front;
            places.push_back({*place, distance(*place, target.centre) + (head_on ? 0_m : side_on_cost) +
                                          (shares_a_front ? shared_front_cost : 0_m)});
        }
    }
    return places;
}

/// The first waypoint that no regiment stands on.
std::vector<Destination> place_to_march_to(const ClearanceMap& clearance, const Regiment& regiment) {
    const std::vector<Point>& waypoints = regiment.route.waypoints;
    const auto free =
        std::ranges::find_if(waypoints, [&](Point at) { return clearance.has_room_at(at, squeeze_at_the_goal); });
    if (free == waypoints.end()) return {};
    return {{*free, distance(*free, regiment.route.goal)}};
}

/// A destination and a facing to try.
struct Candidate {
    /// The cost if the path is straight.
    Length least_cost;
    std::size_t facing = 0;
    Point place;
    /// The cost of turning, and of the rest of the way from `place`.
    Length other_costs;
};

/// Finds paths at one facing. It builds a route graph only if a straight line is blocked.
class FixedFacingPathfinder {
public:
    FixedFacingPathfinder(const Battle& battle, const Regiment& regiment, Angle facing, StandingFriends friends)
        : clearance(battle, regiment, facing, friends) {}

    std::optional<RouteGraph::Path> way(Point from, Point to, Length longest) {
        if (clearance.is_clear({from, to})) return {{{to}, distance(from, to)}};
        if (!graph_) {
            graph_.emplace(clearance.corners(), [this](const Segment& leg) {
                return clearance.is_clear(leg) ? distance(leg.from, leg.to) : RouteGraph::impassable;
            });
        }
        return graph_->cheapest_detour(from, to, longest, end_legs_);
    }

    ClearanceMap clearance;

private:
    std::optional<RouteGraph> graph_;
    RouteGraph::EndLegs end_legs_;
};

}  // namespace

GapPath cheapest_gap_path(const Battle& battle, const Regiment& regiment, const GapSearch& search) {
    const Point here = regiment.position();
    const Regiment* melee_target = search.enemy;
    const bool attacks = melee_target != nullptr;
    const std::vector<Angle>& facings = search.facings;
    Length to_beat = search.to_beat;
    std::vector<FixedFacingPathfinder> pathfinders;
    pathfinders.reserve(facings.size());
    std::vector<Candidate> candidates;
    for (const Angle facing : facings) {
        const ClearanceMap& clearance = pathfinders.emplace_back(battle, regiment, facing, search.friends).clearance;
        const Length turning = scaled(quarter_turn_cost, angle_between(regiment.pose.facing, facing), quarter_turn);
        for (const auto [place, cost_beyond] : attacks
                                                   ? places_to_attack_from(clearance, regiment, facing, *melee_target)
                                                   : place_to_march_to(clearance, regiment)) {
            const Length others = turning + cost_beyond;
            candidates.push_back(
                {distance(here, place) / gap_path_pace + others, pathfinders.size() - 1, place, others});
        }
    }
    // The most promising candidate comes first, so that it rules out most of the others.
    std::ranges::sort(candidates, {}, [](const Candidate& candidate) {
        return std::tuple(candidate.least_cost, candidate.facing, candidate.place.x, candidate.place.y);
    });
    GapPath best;
    for (std::size_t tried = 0; tried < candidates.size(); ++tried) {
        const Candidate& candidate = candidates[tried];
        if (candidate.least_cost >= to_beat || (tried >= max_candidates && !best.corners.empty())) break;
        auto path =
            pathfinders[candidate.facing].way(here, candidate.place, (to_beat - candidate.other_costs) * gap_path_pace);
        if (!path) continue;
        to_beat = path->cost / gap_path_pace + candidate.other_costs - min_saving;
        best = {std::move(path->waypoints), facings[candidate.facing]};
        if (attacks) best.corners.push_back(melee_target->position());
    }
    return best;
}

std::vector<Angle> facings_beside(const Regiment& regiment, const Regiment& other) {
    std::vector<Angle> facings{regiment.pose.facing};
    for (int quarter = 0; quarter < 4; ++quarter) facings.push_back(other.pose.facing + quarter_turn * quarter);
    if (regiment.route.fitting_facing) facings.push_back(*regiment.route.fitting_facing);
    return facings;
}

}  // namespace sandtable::battle
