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

constexpr Ticks between_reviews = 2_s;
constexpr Ticks patient_after = between_reviews * 2;
/// A regiment that moves and turns less than this between two reviews is standing still.
constexpr Length least_step = 40_cm;
constexpr AngleDelta least_turn = delta_degrees(10);
/// One that moves but gets nowhere for so long is dithering.
constexpr Ticks dithering_after = 8_s;
/// From this near an attacker picks the side of its quarry to go for.
constexpr Length choosing_distance = 16_m;
constexpr Length longest_way_round = 45_m;
/// An attacker lines up just out of reach, or it would come to blows at the first corner that it brushed.
constexpr Length lining_up_gap = 70_cm;
constexpr Length striking_gap = 35_cm;
constexpr Length quarry_may_shift = 50_cm;
constexpr Length touching_gap = 45_cm;
/// A goal may be this much nearer to other regiments than the way to it.
constexpr Length squeeze_at_the_goal = 60_cm;
/// These count as so much more ground to cover.
constexpr Length cost_of_a_quarter_turn = 2_m;
constexpr Length cost_of_meeting_side_on = 10_m;
constexpr Length cost_of_sharing_a_front = 10_m;
/// Once it has a passage, it looks for no other that could save only this much.
constexpr Length not_worth_a_search = 1_m;
constexpr std::size_t enough_prospects = 5;

struct Destination {
    Point place;
    Length cost_beyond;
};

/// Where `mover` is `wanted` away, if it makes straight for the centre of `target`.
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

/// The free places along each side of the quarry.
std::vector<Destination> places_to_attack_from(const ClearanceMap& press, const Regiment& regiment, Angle facing,
                                               const Regiment& quarry) {
    Box mover = regiment.formation;
    mover.forward = direction_of(facing);
    const Box& target = quarry.formation;
    std::vector<Destination> places;
    places.reserve(20);
    for (const Direction out : {target.forward, target.forward.left(), -target.forward, -target.forward.left()}) {
        const Point middle = target.centre + out * (target.reach(out) + mover.reach(out) + lining_up_gap);
        // It does not turn in order to come at its quarry sideways or backwards.
        if (facing != regiment.pose.facing && cos_between(mover.forward, out) > -Direction::one / 2) continue;
        const Length end = target.reach(out.left());
        const Length overhang = end + mover.reach(out.left()) / 2;
        for (const Length aside : {0_m, end, -end, overhang, -overhang}) {
            mover.centre = middle + out.left() * aside;
            const bool head_on = arc_struck({mover.centre, facing}, target.centre) == Arc::front;
            if (!head_on && facing != regiment.pose.facing) continue;
            if (!press.has_room_at(mover.centre, squeeze_at_the_goal)) continue;
            const auto place = place_at_gap(mover, target, lining_up_gap);
            if (!place || !press.has_room_at(*place)) continue;
            mover.centre = *place;
            const auto at_blows = place_at_gap(mover, target, striking_gap);
            if (!at_blows || !press.has_room_at(*at_blows, lining_up_gap - striking_gap)) continue;
            const bool shares_a_front = quarry.opponent && arc_struck(quarry.pose, *place) == Arc::front;
            places.push_back({*place, distance(*place, target.centre) + (head_on ? 0_m : cost_of_meeting_side_on) +
                                          (shares_a_front ? cost_of_sharing_a_front : 0_m)});
        }
    }
    return places;
}

/// The first waypoint that nobody stands on.
std::vector<Destination> place_to_march_to(const ClearanceMap& press, const Regiment& regiment) {
    const std::vector<Point>& waypoints = regiment.route.waypoints;
    const auto free =
        std::ranges::find_if(waypoints, [&](Point at) { return press.has_room_at(at, squeeze_at_the_goal); });
    if (free == waypoints.end()) return {};
    return {{*free, distance(*free, regiment.route.goal)}};
}

/// A place to make for at one facing.
struct Prospect {
    /// If the way there is straight.
    Length least_cost;
    std::size_t facing = 0;
    Point place;
    /// For turning, and for what is left to do from there.
    Length other_costs;
};

/// The ground as it is at one facing. The ways across it are worked out only if a straight one will not do.
class Manoeuvre {
public:
    Manoeuvre(const Battle& battle, const Regiment& regiment, Angle facing) : press(battle, regiment, facing) {}

    std::optional<RouteGraph::Path> way(Point from, Point to, Length longest) {
        if (press.is_clear({from, to})) return {{{to}, distance(from, to)}};
        if (!graph_) {
            graph_.emplace(press.corners(), [this](const Segment& leg) {
                return press.is_clear(leg) ? distance(leg.from, leg.to) : RouteGraph::impassable;
            });
        }
        return graph_->cheapest_detour(from, to, longest);
    }

    ClearanceMap press;

private:
    std::optional<RouteGraph> graph_;
};

/// The cheapest at any of these facings, if it costs less than marching `to_beat` to the goal.
GapPath cheapest_passage(const Battle& battle, const Regiment& regiment, const std::vector<Angle>& facings,
                         Length to_beat) {
    const Point here = regiment.position();
    const Regiment* quarry = battle.quarry_of(regiment);
    const bool attacks = quarry != nullptr &&
                         (regiment.route.waypoints.size() == 1 || within(here, quarry->position(), choosing_distance));
    std::vector<Manoeuvre> manoeuvres;
    manoeuvres.reserve(facings.size());
    std::vector<Prospect> prospects;
    for (const Angle facing : facings) {
        const ClearanceMap& press = manoeuvres.emplace_back(battle, regiment, facing).press;
        const Length turning =
            scaled(cost_of_a_quarter_turn, angle_between(regiment.pose.facing, facing), quarter_turn);
        for (const auto [place, cost_beyond] :
             attacks ? places_to_attack_from(press, regiment, facing, *quarry) : place_to_march_to(press, regiment)) {
            const Length others = turning + cost_beyond;
            prospects.push_back(
                {distance(here, place) / pace_in_a_passage + others, manoeuvres.size() - 1, place, others});
        }
    }
    // The likeliest first, so that it rules out most of the rest.
    std::ranges::sort(prospects, {}, [](const Prospect& prospect) {
        return std::tuple(prospect.least_cost, prospect.facing, prospect.place.x, prospect.place.y);
    });
    GapPath best;
    for (std::size_t tried = 0; tried < prospects.size(); ++tried) {
        const Prospect& prospect = prospects[tried];
        if (prospect.least_cost >= to_beat || (tried >= enough_prospects && !best.corners.empty())) break;
        auto path =
            manoeuvres[prospect.facing].way(here, prospect.place, (to_beat - prospect.other_costs) * pace_in_a_passage);
        if (!path) continue;
        to_beat = path->cost / pace_in_a_passage + prospect.other_costs - not_worth_a_search;
        best = {std::move(path->waypoints), facings[prospect.facing]};
        if (attacks) best.corners.push_back(quarry->position());
    }
    return best;
}

/// Its own, and those that set it square to `other`.
std::vector<Angle> facings_beside(const Regiment& regiment, const Regiment& other) {
    std::vector<Angle> facings{regiment.pose.facing};
    for (int quarter = 0; quarter < 4; ++quarter) facings.push_back(other.pose.facing + quarter_turn * quarter);
    return facings;
}

/// How far steering would take it to its goal: by the side that it has picked, or else by the better one.
Length way_by_steering(const Battle& battle, const Regiment& regiment, Length at_most) {
    const LocalAvoidance lookout(battle, regiment);
    for (const int side : {1, -1}) {
        if (regiment.route.steering.swerve * side < 0) continue;
        at_most = std::min(at_most, lookout.detour_length(side, at_most).value_or(at_most));
    }
    return at_most;
}

bool touches(const Regiment& regiment, const Regiment* other) {
    return other != nullptr && separation(regiment.formation, other->formation).gap <= touching_gap;
}

/// Whether it is getting along a passage that is still open, and still leads where it should.
bool keeps_its_passage(const Battle& battle, const Regiment& regiment) {
    const GapPath& passage = regiment.route.passage;
    const Regiment* quarry = battle.quarry_of(regiment);
    if (passage.corners.size() < 2 || passage.wedged) return false;
    if (quarry != nullptr && !within(quarry->position(), passage.corners.back(), quarry_may_shift)) return false;
    const ClearanceMap press(battle, regiment, passage.facing);
    Point from = regiment.position();
    for (const Point corner : std::span(passage.corners).first(passage.corners.size() - (quarry != nullptr ? 1 : 0))) {
        if (!press.is_clear({std::exchange(from, corner), corner})) return false;
    }
    return press.has_room_at(from, squeeze_at_the_goal);
}

GapPath choose_passage(const Battle& battle, const Regiment& regiment, bool stands_still) {
    const RouteState& route = regiment.route;
    const Regiment* quarry = battle.quarry_of(regiment);
    const bool cannot_steer =
        route.in_passage() || stands_still || route.steering.held_up || battle.stalled_for(regiment) >= dithering_after;
    // While it can steer, a passage is only a short cut, and is looked for at every other review.
    const bool joins_a_fight = route.reviews % 2 == 1 && quarry != nullptr && quarry->opponent &&
                               within(regiment.position(), quarry->position(), choosing_distance);
    const Regiment* obstacle = cannot_steer || joins_a_fight ? obstacle_to(battle, regiment) : nullptr;
    if (obstacle == nullptr) return {};

    Length to_beat = distance(regiment.position(), route.goal) / pace_in_a_passage + longest_way_round;
    if (!cannot_steer) to_beat = way_by_steering(battle, regiment, to_beat);
    if (route.in_passage() && (stands_still || route.passage.wedged)) {
        GapPath passage = cheapest_passage(battle, regiment, {regiment.pose.facing}, to_beat);
        passage.wedged = true;
        return passage;
    }
    return cheapest_passage(battle, regiment, facings_beside(regiment, quarry != nullptr ? *quarry : *obstacle),
                            to_beat);
}

}  // namespace

const Regiment* obstacle_to(const Battle& battle, const Regiment& regiment) {
    const Regiment* beside = nearest_neighbour(battle, regiment, [&](const Regiment& other) {
        return &other != battle.quarry_of(regiment) && is_solid_to(regiment, other);
    });
    if (touches(regiment, beside)) return beside;
    const auto ahead = LocalAvoidance(battle, regiment).hindrance_from(regiment.position());
    return ahead && ahead->solid != nullptr ? ahead->solid : beside;
}

void review_passages(Battle& battle) {
    for (Regiment& regiment : battle.present()) {
        RouteState& route = regiment.route;
        if (route.waypoints.empty() || !regiment.steady() || regiment.opponent) {
            if (route.in_passage() || route.passage.wedged) route.passage = {};
            route.reviewed_pose.reset();
            route.stuck_for = 0_s;
            continue;
        }
        if (battle.time < route.next_review) continue;
        route.next_review = battle.time + between_reviews;
        ++route.reviews;
        const auto before = std::exchange(route.reviewed_pose, regiment.pose);
        const bool stands_still = before && within(before->position, regiment.position(), least_step) &&
                                  angle_between(before->facing, regiment.pose.facing) < least_turn;
        // Queueing behind friends who are on the move is not being stuck, and being jostled while it waits is no way
        // out.
        const bool stuck = route.steering.held_up || (stands_still && touches(regiment, obstacle_to(battle, regiment)));
        route.stuck_for = stuck ? route.stuck_for + between_reviews : 0_s;
        if (!stands_still && keeps_its_passage(battle, regiment)) continue;
        // One that has been stuck for a while has searched already, and a press changes slowly.
        if (route.stuck_for > patient_after && !route.in_passage() && route.stuck_for.count % patient_after.count != 0)
            continue;
        route.passage = choose_passage(battle, regiment, stands_still);
        // One that was held up waits no longer.
        if (route.in_passage()) route.steering.next_look = battle.time;
    }
}

}  // namespace sandtable::battle
