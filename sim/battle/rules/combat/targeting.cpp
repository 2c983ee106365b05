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
    if (regiment.intent.mark) return within(regiment.position(), target.position(), range);
    const bool marching = regiment.intent.goal && regiment.velocity != Point{};
    return can_reach(battle, regiment, target, marching ? std::max(range - slack_in_range, range / 2) : range);
}

Intent aim_at(const Battle& battle, const Regiment& regiment, const Regiment& target) {
    const Angle towards = &target == &regiment ? regiment.pose.facing : bearing(regiment.position(), target.position());
    return {.face = towards, .mark = battle.index_of(target.id)};
}

Intent stand(const Battle& battle, const Regiment& regiment, std::optional<Angle> facing) {
    if (!regiment.type->bows) return {.face = facing, .guards = regiment.order.has_value()};
    const auto in_range = [&](const Regiment& enemy) { return can_shoot(battle, regiment, enemy); };
    const Regiment* mark =
        nearest_enemy(battle, regiment, [&](const Regiment& enemy) { return enemy.steady() && in_range(enemy); });
    if (mark == nullptr) mark = nearest_enemy(battle, regiment, in_range);
    Intent intent = mark == nullptr ? Intent{} : aim_at(battle, regiment, *mark);
    if (facing) intent.face = facing;
    intent.guards = regiment.order.has_value();
    return intent;
}

Intent assail(const Battle& battle, Regiment& regiment, const Regiment& enemy) {
    regiment.at_post = false;
    if (!regiment.type->bows) return {.goal = enemy.position(), .quarry = battle.index_of(enemy.id)};
    const Length range = bow_range(*battle.rules, regiment.ground_type.hill);
    if (!is_in_position(battle, regiment, enemy, range, regiment.reloaded_at)) return {.goal = enemy.position()};
    return aim_at(battle, regiment, enemy);
}

}  // namespace sandtable::battle
