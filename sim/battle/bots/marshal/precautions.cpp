#include "sim/battle/bots/marshal/precautions.hpp"

#include <algorithm>

#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle::marshal {
namespace {

using tactics::BotContext;
using tactics::RegimentInfo;
using tactics::Stance;
using tactics::WorldModel;

constexpr tactics::PlanWording ford_is_held{"The ford is held",
                                            "The ford is held. Form up on this bank, and look for a better way."};
/// Enemies this near the far end of a ford hold it, if there are `least_ford_guards` of them.
constexpr Length ford_guard_distance = 22_m;
constexpr int least_ford_guards = 2;
/// The army considers the fords that are this near.
constexpr Length ford_lookahead = 45_m;
constexpr Length back_from_the_water = 5_m;
constexpr Length out_of_bow_range = 3_m;
/// Archers go at most this far to answer enemy archers that outrange them.
constexpr Length longest_walk_to_a_duel = 14_m;
/// A shooter that is further than this from all its infantry has been left behind.
constexpr Length guarded_within = 28_m;
constexpr Length behind_its_guard = 9_m;

Length range_of(const WorldModel& world, const RegimentInfo& archers) {
    return bow_range(world.rules(), archers.type->bow, world.field().terrain().on_hill(archers.place));
}

/// The nearest enemy archers that can shoot at `place`, or would with `margin` more range.
const RegimentInfo* archers_covering(const WorldModel& world, Point place, Length margin) {
    return nearest_of(world.foes, place, [&](const RegimentInfo& foe) {
        return foe.type->bows && foe.opponent == nullptr && within(foe.place, place, range_of(world, foe) + margin) &&
               world.field().line_is_open(foe.place, place);
    });
}

/// `line`, moved straight back until no enemy archers reach it.
Pose out_of_the_arrows(const WorldModel& world, Pose line) {
    constexpr Length step = 4_m;
    const Direction back = -direction_of(line.facing);
    for (Point place = line.position; inside(place, marching_limit); place += back * step) {
        if (!world.field().barriers().can_march({line.position, place})) break;
        if (archers_covering(world, place, out_of_bow_range * 2) == nullptr) return {place, line.facing};
    }
    return line;
}

/// Sends archers to shoot back at `enemy`, unless they would lose the duel or cannot get in range.
bool answers_arrows(const BotContext& context, RegimentInfo& archers, const RegimentInfo& enemy) {
    const WorldModel& world = context.world;
    const Length walk = distance(archers.place, enemy.place) - range_of(world, archers);
    const Segment way{archers.place, archers.place + direction_to(archers.place, enemy.place) * std::max(walk, 0_m)};
    if (archers.role != tactics::UnitRole::bows || walk > longest_walk_to_a_duel ||
        archers.morale_left < enemy.morale_left * 75_percent || !world.field().barriers().can_march(way) ||
        world.field().rivers().wading_along(way) > 0_m)
        return false;
    context.orders.attack(archers, enemy.regiment->id, "Answer their arrows");
    return true;
}

void keep_from_arrows(const BotContext& context, RegimentInfo& shooter) {
    const WorldModel& world = context.world;
    const RegimentInfo* archers = archers_covering(world, shooter.place, out_of_bow_range * 2);
    if (archers == nullptr) return;
    const auto is_pinned = [&](const RegimentInfo& foe) {
        return foe.attackers > 0 && foe.opponent != nullptr &&
               within(foe.place, shooter.place, context.weights.furthest_fight_to_join);
    };
    // In a fight the shooter is needed near the melee.
    if (context.plan.stance == Stance::fight && std::ranges::any_of(world.foes, is_pinned)) return;
    if (answers_arrows(context, shooter, *archers)) return;

    const Length to_go = range_of(world, *archers) + out_of_bow_range - distance(shooter.place, archers->place);
    if (to_go <= 1_m)
        return context.orders.hold(shooter, bearing(shooter.place, archers->place), "Keep from the arrows");
    const Point refuge = shooter.place + direction_to(archers->place, shooter.place) * (to_go + 1_m);
    if (inside(refuge, marching_limit) && world.field().barriers().can_march({shooter.place, refuge}))
        context.orders.move_urgently(shooter, refuge, out_of_bow_range * 2, "Keep from the arrows");
}

/// Sends the shooter after its infantry, if that has marched away and enemy cavalry is about.
void keep_up_with_infantry(const BotContext& context, RegimentInfo& shooter) {
    const WorldModel& world = context.world;
    const RegimentInfo* guard = nearest_of(
        world.friends, shooter.place, [](const RegimentInfo& unit) { return unit.role == tactics::UnitRole::foot; });
    const RegimentInfo* horse = nearest_of(world.foes, shooter.place, [](const RegimentInfo& foe) {
        return foe.role == tactics::UnitRole::horse && foe.is_free();
    });
    if (guard == nullptr || horse == nullptr || within(guard->place, shooter.place, guarded_within)) return;
    const Point place = guard->place + direction_to(horse->place, guard->place) * behind_its_guard;
    context.orders.move_urgently(shooter, world.field().out_of_rocks(shooter.place, place), behind_its_guard,
                                 "Keep up with the infantry");
}

}  // namespace

tactics::Weights careful_weights() {
    tactics::Weights weights;
    // A runaway rallies with half its morale, and would then break a chaser that has less.
    weights.least_morale_to_chase = 50_percent;
    weights.foot_chases_horse = false;
    weights.safe_to_join = 30_m;
    weights.least_odds_to_join = -20_percent;
    // The rest suit an army that takes these precautions. They come from a regression on games against the tactician.
    weights.pinned_mounted = 16_s;
    weights.unclaimed = 8_s;
    weights.raider = 10_s;
    weights.round_on_foot = 38;
    weights.time_to_set_spears = 7_s;
    weights.interval = 10_m;
    weights.skirmish_range = 26_m;
    weights.fall_back_time = 1_s;
    weights.furthest_fight_to_join = 56_m;
    return weights;
}

tactics::Plan short_of_held_ford(const WorldModel& world, const tactics::Plan& plan) {
    const Point centre = world.centre();
    const RiverGeometry& rivers = world.field().rivers();
    const Segment way{centre, plan.objective};
    if (world.foes.empty() || plan.stance == Stance::stand ||
        (!rivers.crosses_deep_water(way) && rivers.wading_along(way) == 0_m))
        return plan;
    const FordGeometry* ford = nullptr;
    Length shortest = ford_lookahead * 4;
    for (const FordGeometry& other : rivers.fords()) {
        const Length length = distance(centre, other.centre) + distance(other.centre, plan.objective);
        if (length >= shortest) continue;
        shortest = length;
        ford = &other;
    }
    if (ford == nullptr || !within(centre, ford->centre, ford_lookahead)) return plan;
    const Direction over = tactics::way_over(*ford, centre);
    const Point exit = ford->centre + over * (ford->river_width / 2);
    const auto guards = std::ranges::count_if(world.foes, [&](const RegimentInfo& foe) {
        return foe.is_free() && along(foe.place - ford->centre, over) > 0_m &&
               within(foe.place, exit, ford_guard_distance);
    });
    const auto fighters = std::ranges::count_if(world.friends, &RegimentInfo::fights_by_hand);
    if (guards < least_ford_guards || fighters > guards * 2) return plan;
    const Pose bank = tactics::on_the_bank(*ford, centre, back_from_the_water);
    const bool is_fighting = std::ranges::any_of(world.friends, [](const RegimentInfo& unit) { return unit.opponent; });
    if (is_fighting) return {Stance::fight, bank, plan.objective, ford_is_held, true};
    return {Stance::stand, out_of_the_arrows(world, bank), plan.objective, ford_is_held, true};
}

void protect_shooters(const BotContext& context) {
    for (RegimentInfo& unit : context.world.friends) {
        if (unit.fights_by_hand() || unit.opponent != nullptr) continue;
        if (!unit.has_task && context.plan.stance != Stance::fight) keep_up_with_infantry(context, unit);
        if (!unit.has_task) keep_from_arrows(context, unit);
    }
}

}  // namespace sandtable::battle::marshal
