// Tasks for archers, and for casters between spells.

#include <algorithm>

#include "sim/battle/bots/tactician/tasks.hpp"
#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Length furthest_guard = 30_m;
constexpr Length behind_a_guard = 9_m;
/// A caster that is waiting for its spell stays this far inside its range.
constexpr Length well_in_range = 6_m;

/// The value of a volley at `foe`, in army points.
std::int64_t worth_of_shooting(const BotContext& context, const RegimentInfo& archers, const RegimentInfo& foe) {
    Ratio worth =
        context.world.rules().melee.past_armour(*archers.type, *foe.type) * (200_percent - foe.regiment->morale);
    if (foe.opponent != nullptr || context.world.field().woods().covers(foe.place))
        worth = worth * context.world.rules().bows.into_cover;
    if (foe.opponent != nullptr && foe.opponent->own == nullptr) worth = worth / 2;
    if (archers.is_attacking(foe)) worth = worth * 150_percent;
    return std::int64_t{worth.count} * foe.type->points * 1'000'000 / foe.type->full_health().count;
}

const RegimentInfo* best_ranged_target(const BotContext& context, const RegimentInfo& archers) {
    const Terrain& terrain = context.world.field().terrain();
    const Length range = bow_range(context.world.rules(), archers.type->bow, terrain.on_hill(archers.place));
    const RegimentInfo* best = nullptr;
    std::int64_t most = -1;
    for (const RegimentInfo& foe : context.world.foes) {
        if (!within(archers.place, foe.place, range)) continue;
        const std::int64_t worth = worth_of_shooting(context, archers, foe);
        if (worth <= most || !context.world.field().line_is_open(archers.place, foe.place)) continue;
        most = worth;
        best = &foe;
    }
    return best;
}

/// Sends the caster into a melee if that is safe. Even a weak regiment can break an enemy by attacking its rear.
bool join_a_fight(const BotContext& context, RegimentInfo& caster) {
    const WorldModel& world = context.world;
    const auto could_catch_it = [&](const RegimentInfo& foe) {
        return foe.is_free() && within(foe.place, caster.place, context.weights.safe_to_join);
    };
    if (std::ranges::any_of(world.foes, could_catch_it)) return false;
    const RegimentInfo* foe = nearest_of(world.foes, caster.place, [&](const RegimentInfo& other) {
        return other.attackers == 1 && other.opponent != nullptr &&
               within(other.place, caster.place, context.weights.furthest_fight_to_join) &&
               world.odds(*other.opponent, other) >= context.weights.least_odds_to_join;
    });
    if (foe != nullptr) attack_or_flank(context, caster, *foe);
    return foe != nullptr;
}

void direct_archers(const BotContext& context, RegimentInfo& archers) {
    if (const RegimentInfo* target = best_ranged_target(context, archers))
        return context.orders.attack(archers, target->regiment->id, "Best target");
    if (context.plan.stance != Stance::fight) return;
    const auto is_its_target = [&](const RegimentInfo& foe) { return archers.is_attacking(foe); };
    const RegimentInfo* foe = nearest_of(context.world.foes, archers.place, is_its_target);
    if (foe == nullptr) foe = nearest_of(context.world.foes, archers.place, [](const RegimentInfo&) { return true; });
    if (foe != nullptr) context.orders.attack(archers, foe->regiment->id, "Get in range");
}

void direct_caster(const BotContext& context, RegimentInfo& caster) {
    caster.has_task = caster.opponent != nullptr;
    if (caster.has_task || context.plan.stance != Stance::fight || join_a_fight(context, caster)) return;
    const RegimentInfo* foe = nearest_of(context.world.foes, caster.place, [](const RegimentInfo&) { return true; });
    const Length range = context.world.rules().spells[caster.type->spells.front()].range;
    if (foe == nullptr) return;
    if (within(caster.place, foe->place, range - 2_m))
        return context.orders.hold(caster, bearing(caster.place, foe->place), "Wait for the spell");
    const Point spot = foe->place + direction_to(foe->place, caster.place) * std::max(range - well_in_range, 0_m);
    context.orders.move_urgently(caster, context.world.field().out_of_rocks(caster.place, spot), 8_m, "Get in range");
}

}  // namespace

void shelter_shooters(const BotContext& context) {
    const WorldModel& world = context.world;
    for (RegimentInfo& unit : context.world.friends) {
        if (unit.has_task || unit.fights_by_hand() || unit.opponent != nullptr) continue;
        const RegimentInfo* threat = nearest_of(world.foes, unit.place, [&](const RegimentInfo& foe) {
            return foe.is_free() &&
                   within(foe.place, unit.place, 6_m + foe.type->speed * (context.weights.fall_back_time.count / 10)) &&
                   heads_for(foe, unit.place);
        });
        if (threat == nullptr) continue;
        const RegimentInfo* guard = nearest_of(world.friends, unit.place, [&](const RegimentInfo& other) {
            return other.is_free() && within(other.place, unit.place, furthest_guard);
        });
        if (guard == nullptr ||
            distance_squared(guard->place, threat->place) < distance_squared(unit.place, threat->place))
            continue;
        const Point shelter = guard->place + direction_to(threat->place, guard->place) * behind_a_guard;
        context.orders.move_urgently(unit, world.field().out_of_rocks(unit.place, shelter), 8_m, "Get behind a guard");
    }
}

void direct_shooters(const BotContext& context) {
    for (RegimentInfo& unit : context.world.friends) {
        if (unit.has_task) continue;
        if (unit.role == UnitRole::bows) direct_archers(context, unit);
        if (unit.role == UnitRole::caster) direct_caster(context, unit);
    }
}

}  // namespace sandtable::battle::tactics
