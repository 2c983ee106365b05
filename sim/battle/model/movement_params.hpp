#pragma once

#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/order.hpp"

// How regiments manoeuvre. The rules march by it, and receipts estimate by it.

namespace sandtable::battle {

/// Further off its way than this, a regiment turns on the spot.
inline constexpr AngleDelta max_turn_while_marching = delta_degrees(70);

/// How far a regiment turns in a tick.
[[nodiscard]] constexpr AngleDelta turn_rate(const UnitType& type) {
    return delta_degrees(type.mounted ? 60 : 45) / ticks_per_second;
}

[[nodiscard]] constexpr Length bow_range(const Rulebook& rules, bool on_hill) {
    return rules.bows.range + (on_hill ? rules.ground.hill_range : 0_m);
}

/// From how far off a regiment can carry out `order`: nothing, unless by bow or spell.
[[nodiscard]] inline Length reach_of(const Rulebook& rules, const UnitType& type, const Order& order, bool on_hill) {
    if (const auto* cast = order.as<CastOrder>()) return rules.spells[cast->spell].range;
    return order.kind() == OrderKind::attack && type.bows ? bow_range(rules, on_hill) : 0_m;
}

/// Whether a bow or a spell of that reach can strike `goal` from where it stands.
[[nodiscard]] inline bool is_in_reach(const Battlefield& field, Point from, Point goal, Length reach) {
    return reach > 0_m && within(from, goal, reach) && field.woods().line_is_open(from, goal);
}

}  // namespace sandtable::battle
