#pragma once

#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/order.hpp"

// Turn rates and ranges. The rules and the time estimates in receipts both use them, so that they agree.

namespace sandtable::battle {

/// A regiment that must turn by more than this stops and turns on the spot.
inline constexpr AngleDelta max_turn_while_marching = delta_degrees(70);

/// How far a regiment turns in a tick.
[[nodiscard]] constexpr AngleDelta turn_rate(const UnitType& type) {
    return delta_degrees(type.mounted ? 60 : 45) / ticks_per_second;
}

[[nodiscard]] constexpr Length bow_range(const Rulebook& rules, const Bow& bow, bool on_hill) {
    return bow.range + (on_hill ? rules.ground.hill_range : 0_m);
}

/// Whether `keep_distance` means anything for the type. Other infantry is too slow, and gains nothing by it.
[[nodiscard]] inline bool can_keep_distance(const UnitType& type) {
    return type.bows || type.mounted || !type.spells.empty();
}

/// The distance from which a regiment can carry out `order`. 0 unless it uses a bow or a spell.
[[nodiscard]] inline Length reach_of(const Rulebook& rules, const UnitType& type, const Order& order, bool on_hill) {
    if (const auto* cast = order.as<CastOrder>()) return rules.spells[cast->spell].range;
    return order.kind() == OrderKind::attack && type.bows ? bow_range(rules, type.bow, on_hill) : 0_m;
}

/// Whether a bow or a spell with that reach can hit `goal` from `from`.
[[nodiscard]] inline bool is_in_reach(const Battlefield& field, Point from, Point goal, Length reach) {
    return reach > 0_m && within(from, goal, reach) && field.line_is_open(from, goal);
}

}  // namespace sandtable::battle
