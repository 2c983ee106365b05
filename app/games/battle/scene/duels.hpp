#pragma once

#include <span>

#include "app/games/battle/scene/regiment_visual.hpp"

namespace sandtable::app {

/// The seconds in which each of two duellists strikes once.
inline constexpr float duel_cycle_s = 1.7F;
/// Where in that cycle a duellist's blow lands, from 0 to 1.
inline constexpr float blow_moment = 0.3F;

/// How many cycles of blows a duellist has been through at an animation time. The fraction is his place in this one.
[[nodiscard]] inline float duel_cycles(const Duel& duel, float time) {
    return time / duel_cycle_s + duel.beat;
}

/// Gives each figure of every melee its `duel`. The nearest figures pair off, on whichever side two regiments touch.
/// The result depends only on the regiments' states.
void pair_off(std::span<RegimentVisual> regiments, const battle::View& view);

}  // namespace sandtable::app
