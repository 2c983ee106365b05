#include "sim/battle/rules/movement/gap_path.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "sim/battle/rules/movement/gap_search.hpp"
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
/// How much further than the straight way a gap path may lead: round a fight, and round friends that are standing.
constexpr Length max_detour = 45_m;
constexpr Length max_detour_round_friends = 25_m;
/// After this long without progress among marching friends, the regiment at their head passes through them. A little
/// later any of them may.
constexpr Ticks jammed_at_the_head_after = 8_s;
constexpr Ticks jammed_after = 12_s;
constexpr Length max_target_shift = 50_cm;
constexpr Length touching_gap = 45_cm;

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

bool is_inside_a_friend(const Battle& battle, const Regiment& regiment) {
    return std::ranges::any_of(regiment.neighbours, [&](const Neighbour& other) {
        return other.separation.gap < -touching_gap && battle.regiments[other.index].steady();
    });
}

StandingFriends friends_on_the_path(const RouteState& route) {
    return route.files_through == FilesThrough::nobody ? StandingFriends::avoided : StandingFriends::ignored;
}

/// Whether the regiment's gap path is still open and still leads to its goal.
bool keeps_gap_path(const Battle& battle, const Regiment& regiment) {
    const GapPath& gap_path = regiment.route.gap_path;
    const Regiment* melee_target = battle.melee_target_of(regiment);
    if (gap_path.corners.size() < 2 || gap_path.wedged) return false;
    if (melee_target != nullptr && !within(melee_target->position(), gap_path.corners.back(), max_target_shift))
        return false;
    const ClearanceMap clearance(battle, regiment, gap_path.facing, friends_on_the_path(regiment.route));
    Point from = regiment.position();
    for (const Point corner :
         std::span(gap_path.corners).first(gap_path.corners.size() - (melee_target != nullptr ? 1 : 0))) {
        if (!clearance.is_clear({std::exchange(from, corner), corner})) return false;
    }
    return clearance.has_room_at(from, squeeze_at_the_goal);
}

/// The regiments between a marching regiment and its next waypoint. Any of them may be null.
struct InTheWay {
    /// The first on the straight line that cannot be passed through.
    const Regiment* solid_ahead = nullptr;
    /// As `obstacle_to`.
    const Regiment* solid = nullptr;
    const Regiment* standing_friend = nullptr;
};

InTheWay find_in_the_way(const Battle& battle, const Regiment& regiment) {
    InTheWay found;
    if (const auto ahead = LocalAvoidance(battle, regiment).obstruction_from(regiment.position())) {
        found.solid_ahead = ahead->solid;
        if (ahead->first != ahead->solid && is_standing(*ahead->first)) found.standing_friend = ahead->first;
    }
    const Regiment* beside = nearest_neighbour(battle, regiment, [&](const Regiment& other) {
        return &other != battle.melee_target_of(regiment) && is_solid_to(regiment, other);
    });
    found.solid = touches(regiment, beside) || found.solid_ahead == nullptr ? beside : found.solid_ahead;
    return found;
}

/// A path to the melee target if that is near, or else to the next waypoint. It may cost `detour` more than the
/// straight way.
GapPath find_gap_path(const Battle& battle, const Regiment& regiment, const Regiment& obstacle, Length detour,
                      StandingFriends friends, bool is_wedged) {
    const RouteState& route = regiment.route;
    const Point here = regiment.position();
    const Regiment* target = battle.melee_target_of(regiment);
    const auto search = [&](const Regiment* enemy, Point via) {
        GapPath path =
            cheapest_gap_path(battle, regiment,
                              {enemy,
                               is_wedged ? std::vector{regiment.pose.facing}
                                         : facings_beside(regiment, enemy != nullptr ? *enemy : obstacle),
                               distance(here, via) / gap_path_pace + distance(via, route.goal) + detour, friends});
        path.wedged = is_wedged;
        return path;
    };
    if (target != nullptr && (route.waypoints.size() == 1 || within(here, target->position(), choosing_distance))) {
        GapPath path = search(target, route.goal);
        if (!path.corners.empty() || route.waypoints.size() == 1) return path;
    }
    return search(nullptr, route.waypoints.front());
}

/// While steering works, a gap path is only a short cut to a fight, and is looked for at every other review.
GapPath short_cut(const Battle& battle, const Regiment& regiment) {
    const Regiment* target = battle.melee_target_of(regiment);
    if (regiment.route.reviews % 2 == 0 || target == nullptr || !target->opponent ||
        !within(regiment.position(), target->position(), choosing_distance) || obstacle_to(battle, regiment) == nullptr)
        return {};
    const Length limit = distance(regiment.position(), regiment.route.goal) / gap_path_pace + max_detour;
    return cheapest_gap_path(battle, regiment,
                             {target, facings_beside(regiment, *target), way_by_steering(battle, regiment, limit)});
}

/// Whether `other` is waiting to go the regiment's way, so that nothing would be gained by passing it.
bool is_ahead_in_a_queue(const Regiment& regiment, const Regiment* other) {
    return other != nullptr && !other->route.waypoints.empty() &&
           cos_between(march_direction(regiment), march_direction(*other)) > 0;
}

/// Whether marching friends have held the regiment up for so long that they will not sort themselves out. In a column,
/// only the regiment at the head need pass through anyone.
bool is_jammed(const Battle& battle, const Regiment& regiment) {
    const Ticks stalled = battle.stalled_for(regiment);
    const auto leads_it = [&](const Neighbour& neighbour) {
        const Regiment& other = battle.regiments[neighbour.index];
        if (neighbour.separation.gap > touching_gap || regiment.is_enemy_of(other) || !is_marching(other)) return false;
        const Meeting theirs(other, regiment);
        return !theirs.is_head_on() && theirs.has_right_of_way();
    };
    return stalled >= jammed_after ||
           (stalled >= jammed_at_the_head_after && std::ranges::none_of(regiment.neighbours, leads_it));
}

/// For a regiment with no way round: takes it through its friends, or leaves it shut out.
void find_way_through(const Battle& battle, Regiment& regiment, const InTheWay& in_the_way, bool is_held_up,
                      bool is_wedged) {
    using enum FilesThrough;
    RouteState& route = regiment.route;
    const bool is_filing = route.files_through != nobody;
    const bool has_a_friend_ahead = in_the_way.standing_friend != nullptr;
    if (!is_filing && is_ahead_in_a_queue(regiment, in_the_way.standing_friend)) {
        route.is_shut_out = true;
    } else if (in_the_way.solid_ahead == nullptr && !(is_held_up && touches(regiment, in_the_way.solid))) {
        if (has_a_friend_ahead && !is_filing) route.files_through = standing_friends;
        if (is_held_up && (is_filing || !has_a_friend_ahead) && is_jammed(battle, regiment))
            route.files_through = all_friends;
    } else {
        if (is_filing || has_a_friend_ahead)
            route.gap_path =
                find_gap_path(battle, regiment, *in_the_way.solid, max_detour, StandingFriends::ignored, is_wedged);
        // With no way round, a regiment marches into an enemy.
        const bool fights_through = has_a_friend_ahead && regiment.is_enemy_of(*in_the_way.solid);
        route.files_through = route.in_gap_path() || fights_through ? standing_friends : nobody;
        route.is_shut_out = !route.in_gap_path();
    }
}

/// Finds a way for a regiment that cannot steer past what is ahead of it.
void find_way_past(const Battle& battle, Regiment& regiment, bool stands_still) {
    RouteState& route = regiment.route;
    InTheWay in_the_way = find_in_the_way(battle, regiment);
    const bool is_held_up = stands_still || battle.stalled_for(regiment) >= no_progress_after;
    const Regiment* beside = nearest_neighbour(
        battle, regiment, [&](const Regiment& other) { return !regiment.is_enemy_of(other) && is_standing(other); });
    if (in_the_way.standing_friend == nullptr && touches(regiment, beside) && (is_held_up || route.in_gap_path()))
        in_the_way.standing_friend = beside;
    const bool is_wedged = route.in_gap_path() && (stands_still || route.gap_path.wedged);
    const bool is_stuck_in_its_path = stands_still && route.gap_path.wedged;
    route.gap_path = {};
    if (!is_inside_a_friend(battle, regiment) && !route.steering.is_walled_in)
        route.files_through = FilesThrough::nobody;

    const Regiment* obstacle = in_the_way.solid != nullptr ? in_the_way.solid : in_the_way.standing_friend;
    if (obstacle != nullptr && route.files_through == FilesThrough::nobody) {
        const bool is_only_friends = in_the_way.solid_ahead == nullptr && in_the_way.standing_friend != nullptr;
        route.gap_path =
            find_gap_path(battle, regiment, *obstacle, is_only_friends ? max_detour_round_friends : max_detour,
                          StandingFriends::avoided, is_wedged);
    }
    if (!route.in_gap_path()) {
        find_way_through(battle, regiment, in_the_way, is_held_up, is_wedged);
    } else if (is_stuck_in_its_path && is_jammed(battle, regiment)) {
        route.files_through = FilesThrough::all_friends;
    }
}

/// A regiment that is ordered out of a fight has no time to look for a way round the friends behind it.
bool must_break_off_through_friends(const Battle& battle, const Regiment& regiment) {
    if (!regiment.opponent || regiment.opponent == regiment.intent.melee_target || regiment.route.waypoints.empty())
        return false;
    const bool is_held = battle.time - regiment.ordered_at >= review_interval && within({}, regiment.velocity, 1_cm);
    return (regiment.route.files_through != FilesThrough::nobody || is_held) && !is_pinned(battle, regiment);
}

void review_way(const Battle& battle, Regiment& regiment) {
    RouteState& route = regiment.route;
    route.next_review = battle.time + review_interval;
    ++route.reviews;
    // A review that steering has called for may come too soon to tell.
    const auto before = std::exchange(route.reviewed_pose, regiment.pose);
    const bool stands_still = before && route.reviewed_at + review_interval <= battle.time &&
                              within(before->position, regiment.position(), min_step) &&
                              angle_between(before->facing, regiment.pose.facing) < min_turn;
    route.reviewed_at = battle.time;
    // A regiment that queues behind moving friends is not stuck. A waiting regiment is stuck even if others push it
    // about.
    const bool stuck = route.steering.waiting || (stands_still && touches(regiment, obstacle_to(battle, regiment)));
    route.stuck_for = stuck ? route.stuck_for + review_interval : 0_s;
    if (!stands_still && keeps_gap_path(battle, regiment)) return;
    // A regiment that has been stuck for a while has searched already, and a crowd changes slowly.
    if (route.stuck_for > search_less_after && !route.in_gap_path() &&
        route.stuck_for.count % search_less_after.count != 0)
        return;
    route.is_shut_out = false;
    if (route.in_gap_path() || stands_still || route.steering.waiting || route.steering.is_walled_in ||
        battle.stalled_for(regiment) >= no_progress_after) {
        find_way_past(battle, regiment, stands_still);
    } else {
        if (!is_inside_a_friend(battle, regiment)) route.files_through = FilesThrough::nobody;
        route.gap_path = short_cut(battle, regiment);
    }
    // A waiting regiment stops waiting as soon as it has a gap path.
    if (route.in_gap_path()) route.steering.next_update = battle.time;
}

}  // namespace

const Regiment* obstacle_to(const Battle& battle, const Regiment& regiment) {
    return find_in_the_way(battle, regiment).solid;
}

void update_gap_paths(Battle& battle) {
    for (Regiment& regiment : battle.active()) {
        RouteState& route = regiment.route;
        if (route.waypoints.empty() || !regiment.steady() || regiment.opponent) {
            if (route.in_gap_path() || route.gap_path.wedged) route.gap_path = {};
            route.reviewed_pose.reset();
            route.stuck_for = 0_s;
            route.is_shut_out = false;
            route.files_through =
                must_break_off_through_friends(battle, regiment) ? FilesThrough::all_friends : FilesThrough::nobody;
        } else if (battle.time >= route.next_review) {
            review_way(battle, regiment);
        }
    }
}

}  // namespace sandtable::battle
