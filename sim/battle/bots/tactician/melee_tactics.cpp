// How a regiment starts a melee, or receives one.

#include <algorithm>

#include "sim/battle/bots/tactician/tasks.hpp"
#include "sim/battle/model/facing_arc.hpp"

namespace sandtable::battle::tactics {
namespace {

constexpr Length room_to_charge = 13_m;
/// Nearer than this, an attack continues whichever side it will hit.
constexpr Length committed = 16_m;

bool is_free_ground(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& foe, Point spot) {
    constexpr Length min_spacing = 7_m;
    const auto stands_there = [&](const RegimentInfo& other) {
        return &other != &unit && within(other.place, spot, min_spacing);
    };
    return inside(spot, marching_limit) && std::ranges::none_of(world.foes, stands_there) &&
           std::ranges::none_of(world.friends, stands_there) && !world.field().rivers().is_impassable(spot, 1_m) &&
           !world.field().rivers().crosses_deep_water({spot, foe.place});
}

/// The next place on the way to a pinned enemy's flank or rear. Empty when the regiment should attack now.
std::optional<Point> way_round(const BotContext& context, const RegimentInfo& unit, const RegimentInfo& foe) {
    const bool mounted = unit.role == UnitRole::horse;
    const AngleDelta wanted = delta_degrees(mounted ? context.weights.round_mounted : context.weights.round_on_foot);
    const AngleDelta off_its_front = bearing(foe.place, unit.place) - foe.regiment->pose.facing;
    // Cavalry that is flanking rides on until it has room to charge.
    const bool needs_a_run =
        mounted && unit.order<MoveOrder>() != nullptr && within(unit.place, foe.place, room_to_charge);
    if (std::abs(off_its_front) >= wanted && !needs_a_run) return std::nullopt;
    const Length radius = context.weights.flanking_radius + (mounted ? 7_m : 0_m);
    const int near_side = off_its_front < 0 ? -1 : 1;
    for (const int side : {near_side, -near_side}) {
        const Point spot =
            foe.place + direction_of(foe.regiment->pose.facing + (wanted + delta_degrees(25)) * side) * radius;
        if (is_free_ground(context.world, unit, foe, spot)) return spot;
        if (std::abs(off_its_front) > delta_degrees(flank_begins_degrees)) break;
    }
    return std::nullopt;
}

}  // namespace

void attack_or_flank(const BotContext& context, RegimentInfo& unit, const RegimentInfo& foe) {
    const RegimentId target = foe.regiment->id;
    context.choice_of(unit).target = target;
    if (foe.opponent == nullptr) return context.orders.attack(unit, target, "Take it on");
    const bool is_committed = unit.is_attacking(foe) && within(unit.place, foe.place, committed);
    if (const auto spot = is_committed ? std::nullopt : way_round(context, unit, foe))
        return context.orders.move_urgently(unit, *spot, 6_m, "Round the flank");
    context.orders.attack(unit, target, "It is pinned");
}

void brace_spears(const BotContext& context) {
    for (RegimentInfo& unit : context.world.friends) {
        if (!unit.type->spears || !unit.is_free()) continue;
        const RegimentInfo* horse = nearest_of(context.world.foes, unit.place, [&](const RegimentInfo& foe) {
            return foe.type->mounted && foe.is_free() &&
                   time_over(distance(foe.place, unit.place), *foe.type) < context.weights.time_to_set_spears &&
                   heads_for(foe, unit.place);
        });
        if (horse != nullptr) context.orders.hold(unit, bearing(unit.place, horse->place), "Brace for horse");
    }
}

void keep_fighting(const BotContext& context) {
    for (RegimentInfo& unit : context.world.friends) {
        if (unit.opponent == nullptr) continue;
        // A caster can still cast while in melee.
        unit.has_task = unit.role != UnitRole::caster;
        if (unit.order<MoveOrder>() != nullptr)
            context.orders.attack(unit, unit.opponent->regiment->id, "Turn and fight");
    }
}

}  // namespace sandtable::battle::tactics
