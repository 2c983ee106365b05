#include "sim/battle/rules/combat/targeting.hpp"

#include <algorithm>

#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle {
namespace {

constexpr Length slack_in_range = 3_m;

bool can_reach(const Battle& battle, const Regiment& regiment, const Regiment& target, Length range) {
    return is_in_reach(*battle.field, regiment.position(), target.position(), range);
}

}  // namespace

bool can_shoot(const Battle& battle, const Regiment& regiment, const Regiment& enemy) {
    return regiment.type->bows &&
           can_reach(battle, regiment, enemy, bow_range(*battle.rules, regiment.ground_type.hill));
}

bool is_in_position(const Battle& battle, const Regiment& regiment, const Regiment& target, Length range,
                    Ticks ready_at) {
    if (battle.time >= ready_at) return can_reach(battle, regiment, target, range);
    if (regiment.intent.ranged_target) return within(regiment.position(), target.position(), range);
    const bool marching = regiment.intent.goal && regiment.velocity != Point{};
    return can_reach(battle, regiment, target, marching ? std::max(range - slack_in_range, range / 2) : range);
}

Intent aim_intent(const Battle& battle, const Regiment& regiment, const Regiment& target) {
    const Angle towards = &target == &regiment ? regiment.pose.facing : bearing(regiment.position(), target.position());
    return {.face = towards, .ranged_target = battle.index_of(target.id)};
}

Intent stand_intent(const Battle& battle, const Regiment& regiment, std::optional<Angle> facing) {
    if (!regiment.type->bows) return {.face = facing, .stands_guard = regiment.order.has_value()};
    const auto in_range = [&](const Regiment& enemy) { return can_shoot(battle, regiment, enemy); };
    const Regiment* ranged_target =
        nearest_enemy(battle, regiment, [&](const Regiment& enemy) { return enemy.steady() && in_range(enemy); });
    if (ranged_target == nullptr) ranged_target = nearest_enemy(battle, regiment, in_range);
    Intent intent = ranged_target == nullptr ? Intent{} : aim_intent(battle, regiment, *ranged_target);
    if (facing) intent.face = facing;
    intent.stands_guard = regiment.order.has_value();
    return intent;
}

Intent attack_intent(const Battle& battle, Regiment& regiment, const Regiment& enemy) {
    regiment.at_destination = false;
    if (!regiment.type->bows) return {.goal = enemy.position(), .melee_target = battle.index_of(enemy.id)};
    const Length range = bow_range(*battle.rules, regiment.ground_type.hill);
    if (!is_in_position(battle, regiment, enemy, range, regiment.reloaded_at)) return {.goal = enemy.position()};
    return aim_intent(battle, regiment, enemy);
}

}  // namespace sandtable::battle
