#include "sim/battle/rules/movement/gap_path.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "sim/battle/model/route_graph.hpp"
#include "sim/battle/rules/movement/clearance_map.hpp"
#include "sim/battle/rules/movement/local_avoidance.hpp"
#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

constexpr Ticks review_interval = 2_s;
constexpr Ticks search_less_after = review_interval * 2;
/// A regiment that moves and turns less than this between two reviews is standing still.
constexpr Length min_step = 40_cm;
constexpr AngleDelta min_turn = delta_degrees(10);
/// A regiment that moves but makes no progress for this long looks for a gap path.
constexpr Ticks no_progress_after = 8_s;
/// Within this distance, an attacker chooses which side of its target to attack.
constexpr Length choosing_distance = 16_m;
constexpr Length max_detour = 45_m;
/// An attacker lines up just out of reach. Otherwise it would start fighting at the first corner that it brushed.
constexpr Length lining_up_gap = 70_cm;
constexpr Length striking_gap = 35_cm;
constexpr Length max_target_shift = 50_cm;
constexpr Length touching_gap = 45_cm;
/// A goal may be this much nearer to other regiments than the path to it may.
constexpr Length squeeze_at_the_goal = 60_cm;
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
            if (!in_contact || !clearance.has_room_at(*in_contact, lining_up_gap - striking_gap)) continue;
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
    FixedFacingPathfinder(const Battle& battle, const Regiment& regiment, Angle facing)
        : clearance(battle, regiment, facing) {}

    std::optional<RouteGraph::Path> way(Point from, Point to, Length longest) {
        if (clearance.is_clear({from, to})) return {{{to}, distance(from, to)}};
        if (!graph_) {
            graph_.emplace(clearance.corners(), [this](const Segment& leg) {
                return clearance.is_clear(leg) ? distance(leg.from, leg.to) : RouteGraph::impassable;
            });
        }
        return graph_->cheapest_detour(from, to, longest);
    }

    ClearanceMap clearance;

private:
    std::optional<RouteGraph> graph_;
};

/// The cheapest gap path at any of these facings. Empty unless it costs less than marching the distance `to_beat`.
GapPath cheapest_gap_path(const Battle& battle, const Regiment& regiment, const std::vector<Angle>& facings,
                          Length to_beat) {
    const Point here = regiment.position();
    const Regiment* melee_target = battle.melee_target_of(regiment);
    const bool attacks = melee_target != nullptr && (regiment.route.waypoints.size() == 1 ||
                                                     within(here, melee_target->position(), choosing_distance));
    std::vector<FixedFacingPathfinder> pathfinders;
    pathfinders.reserve(facings.size());
    std::vector<Candidate> candidates;
    for (const Angle facing : facings) {
        const ClearanceMap& clearance = pathfinders.emplace_back(battle, regiment, facing).clearance;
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

/// The regiment's own facing, and the four facings that are square to `other`.
std::vector<Angle> facings_beside(const Regiment& regiment, const Regiment& other) {
    std::vector<Angle> facings{regiment.pose.facing};
    for (int quarter = 0; quarter < 4; ++quarter) facings.push_back(other.pose.facing + quarter_turn * quarter);
    return facings;
}

/// The distance to the goal by steering, on the side already chosen or else on the shorter side.
Length way_by_steering(const Battle& battle, const Regiment& regiment, Length at_most) {
    const LocalAvoidance avoidance(battle, regiment);
    for (const int side : {1, -1}) {
        if (regiment.route.steering.swerve * side < 0) continue;
        at_most = std::min(at_most, avoidance.detour_length(side, at_most).value_or(at_most));
    }
    return at_most;
}

bool touches(const Regiment& regiment, const Regiment* other) {
    return other != nullptr && separation(regiment.formation, other->formation).gap <= touching_gap;
}

/// Whether the regiment's gap path is still open and still leads to its goal.
bool keeps_gap_path(const Battle& battle, const Regiment& regiment) {
    const GapPath& gap_path = regiment.route.gap_path;
    const Regiment* melee_target = battle.melee_target_of(regiment);
    if (gap_path.corners.size() < 2 || gap_path.wedged) return false;
    if (melee_target != nullptr && !within(melee_target->position(), gap_path.corners.back(), max_target_shift))
        return false;
    const ClearanceMap clearance(battle, regiment, gap_path.facing);
    Point from = regiment.position();
    for (const Point corner :
         std::span(gap_path.corners).first(gap_path.corners.size() - (melee_target != nullptr ? 1 : 0))) {
        if (!clearance.is_clear({std::exchange(from, corner), corner})) return false;
    }
    return clearance.has_room_at(from, squeeze_at_the_goal);
}

GapPath choose_gap_path(const Battle& battle, const Regiment& regiment, bool stands_still) {
    const RouteState& route = regiment.route;
    const Regiment* melee_target = battle.melee_target_of(regiment);
    const bool cannot_steer = route.in_gap_path() || stands_still || route.steering.waiting ||
                              battle.stalled_for(regiment) >= no_progress_after;
    // While steering works, a gap path is only a short cut, and is looked for at every other review.
    const bool joins_a_fight = route.reviews % 2 == 1 && melee_target != nullptr && melee_target->opponent &&
                               within(regiment.position(), melee_target->position(), choosing_distance);
    const Regiment* obstacle = cannot_steer || joins_a_fight ? obstacle_to(battle, regiment) : nullptr;
    if (obstacle == nullptr) return {};

    Length to_beat = distance(regiment.position(), route.goal) / gap_path_pace + max_detour;
    if (!cannot_steer) to_beat = way_by_steering(battle, regiment, to_beat);
    if (route.in_gap_path() && (stands_still || route.gap_path.wedged)) {
        GapPath gap_path = cheapest_gap_path(battle, regiment, {regiment.pose.facing}, to_beat);
        gap_path.wedged = true;
        return gap_path;
    }
    return cheapest_gap_path(battle, regiment,
                             facings_beside(regiment, melee_target != nullptr ? *melee_target : *obstacle), to_beat);
}

}  // namespace

const Regiment* obstacle_to(const Battle& battle, const Regiment& regiment) {
    const Regiment* beside = nearest_neighbour(battle, regiment, [&](const Regiment& other) {
        return &other != battle.melee_target_of(regiment) && is_solid_to(regiment, other);
    });
    if (touches(regiment, beside)) return beside;
    const auto ahead = LocalAvoidance(battle, regiment).obstruction_from(regiment.position());
    return ahead && ahead->solid != nullptr ? ahead->solid : beside;
}

void update_gap_paths(Battle& battle) {
    for (Regiment& regiment : battle.active()) {
        RouteState& route = regiment.route;
        if (route.waypoints.empty() || !regiment.steady() || regiment.opponent) {
            if (route.in_gap_path() || route.gap_path.wedged) route.gap_path = {};
            route.reviewed_pose.reset();
            route.stuck_for = 0_s;
            continue;
        }
        if (battle.time < route.next_review) continue;
        route.next_review = battle.time + review_interval;
        ++route.reviews;
        const auto before = std::exchange(route.reviewed_pose, regiment.pose);
        const bool stands_still = before && within(before->position, regiment.position(), min_step) &&
                                  angle_between(before->facing, regiment.pose.facing) < min_turn;
        // A regiment that queues behind moving friends is not stuck. A waiting regiment is stuck even if others push it
        // about.
        const bool stuck = route.steering.waiting || (stands_still && touches(regiment, obstacle_to(battle, regiment)));
        route.stuck_for = stuck ? route.stuck_for + review_interval : 0_s;
        if (!stands_still && keeps_gap_path(battle, regiment)) continue;
        // A regiment that has been stuck for a while has searched already, and a crowd changes slowly.
        if (route.stuck_for > search_less_after && !route.in_gap_path() &&
            route.stuck_for.count % search_less_after.count != 0)
            continue;
        route.gap_path = choose_gap_path(battle, regiment, stands_still);
        // A waiting regiment stops waiting as soon as it has a gap path.
        if (route.in_gap_path()) route.steering.next_update = battle.time;
    }
}

}  // namespace sandtable::battle
