#include "sim/battle/bots/tactician/planner.hpp"

#include <algorithm>

#include "sim/battle/bots/tactician/goal_tactics.hpp"
#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle::tactics {
namespace {

/// The army replans when it is this near the planned line.
constexpr Length nearly_there = 8_m;
constexpr Ticks max_plan_age = 20_s;
constexpr Ticks min_plan_age = 5_s;
constexpr Length objective_may_drift = 14_m;
/// Enemies this near each other count as one group.
constexpr Length cluster_radius = 30_m;
/// An army keeps the `fight` stance for this long after its last fighting.
constexpr Ticks fight_timeout = 20_s;
/// An army of this many regiments or fewer forms no line.
constexpr std::size_t min_line_size = 2;

bool is_foot(const RegimentInfo& unit) {
    return unit.role == UnitRole::foot;
}

bool is_any(const RegimentInfo& /*piece*/) {
    return true;
}

/// The centre of the nearest enemy group. Cavalry counts last, because it roams too far to show where its army is.
std::optional<Point> main_body(const WorldModel& world, Point from) {
    const RegimentInfo* nearest =
        nearest_of(world.foes, from, [](const RegimentInfo& foe) { return foe.role != UnitRole::horse; });
    if (nearest == nullptr) nearest = nearest_of(world.foes, from, is_any);
    if (nearest == nullptr) return std::nullopt;
    return middle_of(world.foes, [&](const RegimentInfo& foe) {
        return world.view().teams.same_team(foe.regiment->id.seat, nearest->regiment->id.seat) &&
               within(foe.place, nearest->place, cluster_radius);
    });
}

bool is_coming(const WorldModel& world, Point centre) {
    return std::ranges::any_of(world.foes,
                               [&](const RegimentInfo& foe) { return is_foot(foe) && heads_for(foe, centre); });
}

/// The number of archer models in `side` that have an enemy in range.
int firepower(const WorldModel& world, const std::vector<RegimentInfo>& side, const std::vector<RegimentInfo>& other) {
    int bows = 0;
    for (const RegimentInfo& unit : side) {
        if (unit.role != UnitRole::bows) continue;
        const Length range = bow_range(world.rules(), unit.type->bow, world.field().terrain().on_hill(unit.place));
        if (std::ranges::any_of(other,
                                [&](const RegimentInfo& target) { return within(unit.place, target.place, range); }))
            bows += unit.regiment->models;
    }
    return bows;
}

std::optional<Pose> hill_to_hold(const WorldModel& world, const Weights& weights, Point centre, Point enemy) {
    Length nearest = weights.furthest_hill;
    std::optional<Pose> best;
    for (const Hill& hill : world.field().terrain().hills) {
        const Point top = hill.area.centre;
        const Length way = distance(centre, top);
        if (way >= nearest || distance(enemy, top) < way + weights.head_start || !inside(top, marching_limit)) continue;
        if (room_to_flee(world.view().armies[world.seat().index].zone, top) < weights.room_to_rally) continue;
        // The army does not turn its back on the enemy to reach a hill.
        if (along(top - centre, direction_to(centre, enemy)) < -10_m) continue;
        if (!world.field().barriers().can_march({centre, top})) continue;
        nearest = way;
        best = {top, bearing(top, enemy)};
    }
    return best;
}

/// A position at the water's edge, where the enemy must fight from the ford.
std::optional<Pose> bank_to_hold(const WorldModel& world, const Weights& weights, const Route& route, Point centre,
                                 Point enemy) {
    if (route.fords.empty()) return std::nullopt;
    const FordGeometry& ford = world.field().rivers().fords()[route.fords.front()];
    const Length way = distance(centre, ford.centre);
    if (way > weights.furthest_ford || distance(enemy, ford.centre) < way + weights.head_start) return std::nullopt;
    return on_the_bank(ford, centre, weights.from_the_water);
}

/// The end of the next stage along the route. A stage never ends in the water.
Pose next_stage(const WorldModel& world, const Route& route, Point from, Length length) {
    Pose pose{from, {}};
    for (const Point corner : route.waypoints) {
        const Length leg = distance(pose.position, corner);
        pose.facing = bearing(pose.position, corner);
        const Point end = leg <= length ? corner : point_along({pose.position, corner}, length.count, leg.count);
        if (leg > length && !world.field().barriers().is_impassable(end, 8_m)) return {end, pose.facing};
        length = std::max(length - leg, 10_m);
        pose.position = corner;
    }
    return pose;
}

bool is_enemy_in_the_place(const WorldModel& world, const GoalStatus* goal) {
    const auto is_there = [&](const RegimentInfo& foe) {
        return within(foe.place, goal->place.centre, goal->place.radius);
    };
    return goal != nullptr && goal->has_place() && std::ranges::any_of(world.foes, is_there);
}

}  // namespace

void Planner::spend_patience(const WorldModel& world, Point centre) {
    if (plan_.stance != Stance::stand) return;
    const int ours = firepower(world, world.friends, world.foes);
    const int theirs = firepower(world, world.foes, world.friends);
    if (theirs * 2 > ours * 3) {
        patience_ -= 4_s;
    } else if (ours * 2 <= theirs * 3 && !is_coming(world, centre)) {
        patience_ -= 1_s;
    }
}

void Planner::replan(const WorldModel& world, const Weights& weights, Point centre, Point objective) {
    plan_ = {Stance::advance, {objective, bearing(centre, objective)}, objective, wording::advance};
    // A line keeps its shape better through a wood than round it.
    const Segment way{centre, objective};
    const bool is_dry = world.field().barriers().can_march(way) && world.field().rivers().wading_along(way) == 0_m &&
                        !world.field().marshes().meets(way);
    const auto route = is_dry ? Route{{objective}, {}, {}} : world.field().route_near(centre, objective, false);
    if (!route) return;
    const auto stand_at = [&](Pose ground, PlanWording why) { plan_ = {Stance::stand, ground, objective, why}; };
    if (patience_ > 0_s && !world.foes.empty()) {
        if (const auto bank = bank_to_hold(world, weights, *route, centre, objective))
            return stand_at(*bank, wording::hold_ford);
        if (const auto hill = hill_to_hold(world, weights, centre, objective))
            return stand_at(*hill, wording::hold_hill);
        if (firepower(world, world.friends, world.foes) > 0 && within(centre, objective, weights.skirmish_range))
            return stand_at({centre, plan_.front.facing}, wording::shoot);
    }
    plan_.front = next_stage(world, *route, centre, weights.stage_length);
}

const Plan& Planner::keep_to(const WorldModel& world, Point centre, Point place, Point objective) {
    const Ticks now = world.view().time;
    if (plan_.wording != wording::goal || !planned_at_ || now - *planned_at_ >= max_plan_age) {
        const auto route = world.field().route_near(centre, place, false);
        const Point post = route ? route->waypoints.back() : centre;
        // With no enemy in sight, the army expects one from the direction that its zone faces.
        const Angle facing =
            world.foes.empty() ? world.view().armies[world.seat().index].zone.facing : bearing(post, objective);
        plan_ = {Stance::advance, {post, facing}, objective, wording::goal};
        planned_at_ = now;
    }
    if (within(centre, plan_.front.position, nearly_there)) plan_.stance = Stance::stand;
    return plan_;
}

const Plan& Planner::decide(const WorldModel& world, const EnemySearch& search, const Weights& weights) {
    const Ticks now = world.view().time;
    const bool has_foot = std::ranges::any_of(world.friends, is_foot);
    const Point centre = world.centre();
    const auto enemy = main_body(world, centre);
    const Point objective = enemy ? *enemy : search.best_place(centre);
    const bool was_patient = patience_ > 0_s;
    spend_patience(world, centre);

    const auto melee_enemies = std::ranges::count_if(world.foes, [&](const RegimentInfo& foe) {
        return foe.fights_by_hand() && (foe.opponent == nullptr || foe.opponent->own != nullptr);
    });
    const auto engaged = std::ranges::count_if(world.foes, [](const RegimentInfo& foe) { return foe.attackers > 0; });
    if (engaged > 0 && engaged * 1000 >= melee_enemies * weights.all_in_at.count) last_fought_at_ = now;
    const bool is_mopping_up = world.friends.size() >= world.foes.size() * 3 && now > 120_s;
    const bool closes_in =
        plan_.stance != Stance::stand && within(centre, objective, weights.all_in_distance * (has_foot ? 1 : 2));
    if (enemy && (now - last_fought_at_ < fight_timeout || closes_in || is_mopping_up ||
                  world.friends.size() <= min_line_size)) {
        planned_at_.reset();
        return plan_ = {Stance::fight, {centre, bearing(centre, objective)}, objective, wording::close_in};
    }

    const GoalStatus* goal = leading_goal(world);
    if (is_enemy_in_the_place(world, goal)) {
        // Waiting on good ground would let the enemy's count run out.
        patience_ = 0_s;
    } else if (goal != nullptr) {
        return keep_to(world, centre, goal->has_place() ? goal->place.centre : centre, objective);
    }

    const Ticks age = planned_at_ ? now - *planned_at_ : max_plan_age;
    const bool is_overtaken = plan_.stance == Stance::advance
                                  ? within(centre, plan_.front.position, nearly_there) || (enemy && was_patient)
                                  : patience_ <= 0_s;
    const bool has_drifted = !within(objective, plan_.objective, objective_may_drift);
    if (age < max_plan_age && (age < min_plan_age || !(is_overtaken || has_drifted))) return plan_;

    // The army does not give up a position because the enemy comes nearer to it.
    if (plan_.stance == Stance::stand && patience_ > 0_s && enemy &&
        within(centre, plan_.front.position, nearly_there) &&
        angle_between(plan_.front.facing, bearing(plan_.front.position, objective)) < delta_degrees(40))
        return plan_;

    const Plan before = plan_;
    replan(world, weights, centre, objective);
    planned_at_ = now;
    // An advancing line is not replanned for a small change.
    const bool goes_on = before.stance == Stance::advance && plan_.stance == Stance::advance && age < max_plan_age &&
                         !has_drifted && !within(centre, before.front.position, nearly_there);
    if (goes_on) plan_ = before;
    return plan_;
}

}  // namespace sandtable::battle::tactics
