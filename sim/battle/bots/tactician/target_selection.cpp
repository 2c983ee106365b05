// Chooses a target for each melee regiment.

#include <algorithm>
#include <limits>

#include "sim/battle/bots/tactician/goal_tactics.hpp"
#include "sim/battle/bots/tactician/tasks.hpp"
#include "sim/battle/model/charge_ground.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Ticks never{std::numeric_limits<std::int32_t>::max()};
/// The assumed extra distance of a detour through a ford or round rocks.
constexpr Length round_by_a_ford = 30_m;
constexpr Ticks between_choices = 3_s;
/// A regiment ignores enemies that take this many seconds longer to reach than the nearest one.
constexpr int seconds_past_the_nearest = 25;
constexpr Length charging_distance = 16_m;
constexpr Length raiding_distance = 22_m;
constexpr Length guarding_distance = 20_m;
constexpr Length longest_chase = 50_m;
/// What horse would ride further, so as not to lose its charge to marsh or stakes.
constexpr Ticks spoiled_charge_cost = 15_s;

/// The part of an enemy's value as a target that is the same for every attacker.
struct TargetAppeal {
    Ticks bonus;
    int guards = 0;
};

TargetAppeal appeal_of(const BotContext& context, const RegimentInfo& foe) {
    const Weights& weights = context.weights;
    TargetAppeal appeal;
    if (context.world.field().rivers().ford_at(foe.place)) appeal.bonus += weights.wading;
    if (foe.opponent != nullptr && foe.opponent->own == nullptr) appeal.bonus -= weights.fighting_third_army;
    if (is_goal_target(context.world, foe.regiment->id)) appeal.bonus += weights.goal_target;
    const auto is_raided = [&](const RegimentInfo& ward) {
        return !ward.fights_by_hand() &&
               (foe.opponent == &ward ||
                (foe.is_free() && within(foe.place, ward.place, raiding_distance) && heads_for(foe, ward.place)));
    };
    if (std::ranges::any_of(context.world.friends, is_raided)) appeal.bonus += weights.raider;
    for (const RegimentInfo& other : context.world.foes) {
        if (other.is_free() && &other != &foe && within(other.place, foe.place, guarding_distance)) ++appeal.guards;
    }
    return appeal;
}

/// The cost of attacking `foe`, not counting obstructions or rivers.
Ticks cost_of(const BotContext& context, const RegimentInfo& unit, const RegimentInfo& foe,
              const TargetAppeal& appeal) {
    const Weights& weights = context.weights;
    const bool mounted = unit.role == UnitRole::horse;
    Ticks cost = time_over(distance(unit.place, foe.place), *unit.type) - appeal.bonus;
    const Ticks for_the_odds = (mounted ? weights.odds_mounted : weights.odds_on_foot) * context.world.odds(unit, foe);
    if (foe.opponent != nullptr) {
        cost -= (mounted ? weights.pinned_mounted : weights.pinned_on_foot) + for_the_odds / 4;
    } else {
        cost -= for_the_odds;
        if (foe.attackers == 0 && foe.fights_by_hand() && !mounted) cost -= weights.unclaimed;
        if (foe.fights_by_hand() && within(unit.place, foe.place, charging_distance) && heads_for(foe, unit.place))
            cost -= weights.oncoming;
    }
    cost += weights.crowded * std::max(foe.attackers - 1, 0);
    if (mounted) cost += weights.guarded * std::min(appeal.guards, 3);
    if (context.choice_of(unit).target == foe.regiment->id) cost += unit.own->blocked ? 30_s : -weights.same_as_before;
    return cost;
}

/// The extra cost of enemies in the way, of turning, and of the ground between the two.
Ticks obstruction_cost(const BotContext& context, const RegimentInfo& unit, const RegimentInfo& foe) {
    constexpr Length brushing = 5_m;
    const Segment way{unit.place, foe.place};
    const Length length = distance(way.from, way.to);
    const auto is_in_the_way = [&](const RegimentInfo& other) {
        const Point offset = other.place - way.from;
        const std::int64_t ahead = dot(way.to - way.from, offset);
        return ahead > 0 && ahead < squared(length) && &other != &foe &&
               std::abs(cross(way.to - way.from, offset)) < std::int64_t{brushing.count} * length.count;
    };
    Ticks cost = context.weights.screened * static_cast<int>(std::ranges::count_if(context.world.foes, is_in_the_way));
    cost += scaled(context.weights.about_turn, angle_between(unit.regiment->pose.facing, bearing(way.from, way.to)),
                   delta_degrees(180));
    if (context.world.field().barriers().lie_across(way))
        cost += time_over(round_by_a_ford, *unit.type) + context.weights.wading;
    if (unit.role == UnitRole::horse && ground_spoils_charge(context.world.field(), way)) cost += spoiled_charge_cost;
    return cost;
}

/// The best fleeing enemy to chase so that it cannot rally. Null unless the chase costs less than `least`.
const VisibleRegiment* best_chase(const BotContext& context, const RegimentInfo& unit, Ticks least) {
    if (unit.regiment->morale < context.weights.least_morale_to_chase) return nullptr;
    const VisibleRegiment* best = nullptr;
    for (const VisibleRegiment* runaway : context.world.fleeing_foes) {
        const Point place = runaway->pose.position;
        const bool is_too_quick =
            context.world.view().type_of(*runaway).speed * context.world.rules().morale.flight_speed > unit.type->speed;
        if (is_too_quick && !context.world.foes.empty()) continue;
        const Ticks cost = time_over(distance(unit.place, place), *unit.type);
        const auto is_taken = [&](const RegimentInfo& other) {
            return &other != &unit && other.is_free() && context.choice_of(other).target == runaway->id;
        };
        const auto covers_it = [&](const RegimentInfo& foe) {
            return foe.is_free() && within(foe.place, place, raiding_distance);
        };
        if (cost >= least || !within(unit.place, place, longest_chase) ||
            std::ranges::any_of(context.world.friends, is_taken) || std::ranges::any_of(context.world.foes, covers_it))
            continue;
        least = cost;
        best = runaway;
    }
    return best;
}

/// An army that holds a river bank waits for the enemy to cross.
bool must_wait_for(const BotContext& context, const RegimentInfo& unit, const RegimentInfo& foe) {
    const RiverGeometry& rivers = context.world.field().rivers();
    if (foe.opponent != nullptr) return false;
    if (context.plan.stance != Stance::stand && !context.plan.keeps_to_its_bank) return false;
    return rivers.crosses_deep_water({unit.place, foe.place}) || rivers.wading_along({unit.place, foe.place}) > 0_m;
}

bool is_walled_off(const BotContext& context, const RegimentInfo& unit, const RegimentInfo& foe) {
    const Battlefield& field = context.world.field();
    return field.rocks_block_sight(unit.place, foe.place) && !field.may_reach(unit.place, foe.place);
}

/// Whether `foe` could simply ride away from the regiment, which has better things to do.
bool is_hopeless_chase(const BotContext& context, const RegimentInfo& unit, const RegimentInfo& foe) {
    const auto can_ride_away = [&](const RegimentInfo& other) {
        return other.role == UnitRole::horse && other.is_free() && !within(unit.place, other.place, charging_distance);
    };
    return !context.weights.foot_chases_horse && unit.role == UnitRole::foot && can_ride_away(foe) &&
           !std::ranges::all_of(context.world.foes, can_ride_away);
}

Ticks reach_of(const BotContext& context, const RegimentInfo& unit) {
    if (context.plan.stance == Stance::fight) return never;
    if (unit.role == UnitRole::horse) return context.weights.reach_mounted;
    return context.plan.stance == Stance::stand ? context.weights.reach_standing : context.weights.reach_advancing;
}

void choose_target(const BotContext& context, RegimentInfo& unit, std::vector<std::optional<TargetAppeal>>& appeals,
                   Length nearest) {
    context.choice_of(unit).next_choice = context.world.view().time + between_choices;
    RegimentInfo* best = nullptr;
    Ticks least = reach_of(context, unit);
    for (std::size_t i = 0; i < appeals.size(); ++i) {
        RegimentInfo& foe = context.world.foes[i];
        if (!within(unit.place, foe.place, nearest + unit.type->speed * seconds_past_the_nearest)) continue;
        if (must_wait_for(context, unit, foe) || is_walled_off(context, unit, foe) ||
            is_hopeless_chase(context, unit, foe))
            continue;
        if (!appeals[i]) appeals[i] = appeal_of(context, foe);
        Ticks cost = cost_of(context, unit, foe, *appeals[i]);
        if (cost < least) cost += obstruction_cost(context, unit, foe);
        if (cost >= least || context.forbids(unit, foe)) continue;
        least = cost;
        best = &foe;
    }
    if (const VisibleRegiment* runaway = best_chase(context, unit, appeals.empty() ? never : least)) {
        context.choice_of(unit).target = runaway->id;
        context.orders.attack(unit, runaway->id, "Stop its rally");
    } else if (best != nullptr) {
        ++best->attackers;
        attack_or_flank(context, unit, *best);
    } else {
        context.choice_of(unit).target.reset();
    }
}

/// A regiment keeps its target for a while, because choosing every second would make it switch back and forth.
bool keeps_its_target(const BotContext& context, RegimentInfo& unit) {
    const TargetChoice& choice = context.choice_of(unit);
    if (context.world.view().time >= choice.next_choice) return false;
    if (!choice.target) return context.plan.stance != Stance::fight;
    RegimentInfo* foe = find_regiment(context.world.foes, *choice.target);
    if (foe == nullptr || context.forbids(unit, *foe)) return false;
    ++foe->attackers;
    attack_or_flank(context, unit, *foe);
    return true;
}

}  // namespace

void assign_attacks(const BotContext& context) {
    WorldModel& world = context.world;
    thread_local std::vector<std::pair<std::int64_t, RegimentInfo*>> queue;
    queue.clear();
    for (RegimentInfo& unit : world.friends) {
        if (unit.has_task || !unit.is_free() || keeps_its_target(context, unit)) continue;
        const RegimentInfo* nearest = nearest_of(
            world.foes, unit.place, [&](const RegimentInfo& foe) { return !is_hopeless_chase(context, unit, foe); });
        queue.emplace_back(nearest != nullptr ? distance_squared(unit.place, nearest->place) : 0, &unit);
    }
    if (queue.empty()) return;
    // The regiment nearest to an enemy chooses first.
    std::ranges::sort(queue);
    thread_local std::vector<std::optional<TargetAppeal>> appeals;
    appeals.assign(world.foes.size(), std::nullopt);
    for (const auto& [nearness, unit] : queue) choose_target(context, *unit, appeals, sqrt_length(nearness));
}

}  // namespace sandtable::battle::tactics
