#include "sim/battle/bots/common/basic_orders.hpp"

#include <algorithm>

#include "sim/battle/bots/common/goal_orders.hpp"
#include "sim/battle/bots/tactician/goal_tactics.hpp"
#include "sim/battle/bots/tactician/spell_selection.hpp"
#include "sim/battle/model/charge_ground.hpp"
#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle {
namespace {

constexpr Length spoiled_charge_handicap = 15_m;
constexpr Length walled_off_handicap = 1000_m;
constexpr Length goal_target_appeal = 20_m;
constexpr Length helping_an_ally_appeal = 20_m;

}  // namespace

OrderRequest attack_order(const OwnRegiment& regiment, RegimentId target, std::string_view reason) {
    return {.regiment = regiment.id.text(),
            .kind = OrderKind::attack,
            .target = target.text(),
            .reason = std::string(reason)};
}

OrderRequest order_to_place(const View& view, const OwnRegiment& regiment, OrderKind kind, Point place,
                            std::string_view reason) {
    return {.regiment = regiment.id.text(),
            .kind = kind,
            .place = view.field->out_of_rocks(regiment.pose.position, clamped(place, marching_limit)),
            .reason = std::string(reason)};
}

std::optional<OrderRequest> spell_order(const tactics::WorldModel& world, const tactics::RegimentInfo& caster,
                                        Length longest_walk) {
    if (!tactics::has_spell_ready(caster)) return std::nullopt;
    const auto choice = tactics::best_spell(world, caster, caster.opponent == nullptr ? longest_walk : 0_m);
    if (!choice) return std::nullopt;
    return OrderRequest{.regiment = caster.own->id.text(),
                        .kind = OrderKind::cast,
                        .target = choice->target.text(),
                        .spell = world.rules().spells[choice->spell].id,
                        .reason = "Best spell now"};
}

Length target_handicap(const tactics::WorldModel& world, const tactics::RegimentInfo& unit,
                       const VisibleRegiment& enemy) {
    const Segment way{unit.place, enemy.pose.position};
    const Battlefield& field = world.field();
    if (field.rocks_block_sight(way.from, way.to) && !field.may_reach(way.from, way.to)) return walled_off_handicap;
    Length handicap = unit.type->mounted && ground_spoils_charge(field, way) ? spoiled_charge_handicap : 0_m;
    if (tactics::is_goal_target(world, enemy.id) || is_in_goal_place(world, way.to)) handicap -= goal_target_appeal;
    const auto is_its_opponent = [&](const tactics::RegimentInfo& ally) { return enemy.opponent == ally.regiment->id; };
    if (std::ranges::any_of(world.allies, is_its_opponent)) handicap -= helping_an_ally_appeal;
    return handicap;
}

int enemies_in_the_way(const tactics::WorldModel& world, Point from, Point target) {
    constexpr Length brushing = 5_m;
    return static_cast<int>(std::ranges::count_if(world.foes, [&](const tactics::RegimentInfo& foe) {
        return distance_squared(from, foe.place) < distance_squared(from, target) &&
               distance_squared(Segment{from, target}, foe.place) < squared(brushing);
    }));
}

bool can_attack(const tactics::WorldModel& world, const tactics::RegimentInfo& unit, const VisibleRegiment& enemy) {
    return world.field().may_reach(unit.place, enemy.pose.position) ||
           (unit.type->bows && is_in_reach(world.field(), unit.place, enemy.pose.position, unit.type->bow.range));
}

bool is_battle_joined(const tactics::WorldModel& world) {
    return std::ranges::any_of(
        world.foes, [](const tactics::RegimentInfo& foe) { return foe.attackers > 0 && !foe.type->mounted; });
}

}  // namespace sandtable::battle
