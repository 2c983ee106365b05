#pragma once

#include "app/input/coordinates.hpp"
#include "sim/battle/model/frame.hpp"

namespace sandtable::app {

inline constexpr Ticks hostile_spell_flight = 7_ticks;

/// How long a volley or a spell is shown in the air, in game seconds. The rules apply a spell as it is cast, so the
/// scene holds its results back for this long.
[[nodiscard]] inline float flight_time(const battle::ProjectileEffect& effect, const battle::Rulebook& rules) {
    if (!effect.spell) return to_float(battle::arrow_flight);
    return rules.spells[*effect.spell].hostile ? to_float(hostile_spell_flight) : 0.45F;
}

/// The game time, in seconds, at which a volley or a spell is seen to land.
[[nodiscard]] inline float impact_time(const battle::ProjectileEffect& effect, const battle::Rulebook& rules) {
    return to_float(effect.time) + flight_time(effect, rules);
}

}  // namespace sandtable::app
