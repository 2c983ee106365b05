#pragma once

#include "app/story/turning_points.hpp"
#include "sim/hex/model/view.hpp"

namespace sandtable::app {

/// A candidate for each player's action or run of like actions, given the spectator's snapshot after each tick.
[[nodiscard]] std::vector<TurningPointCandidate> hex_candidates(std::span<const match::PlayerSnapshot> after_each_tick);

}  // namespace sandtable::app
