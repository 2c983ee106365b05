#pragma once

#include <optional>
#include <vector>

#include "app/input/coordinates.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// A regiment as a viewer knows it, or has to guess it.
struct RegimentEstimate {
    /// The number is 0 for an enemy that was never seen.
    battle::RegimentId id;
    float points = 0;
    /// Both are shares from 0 to 1. A regiment that has left the battle has no health.
    float health = 1;
    float morale = 1;
    /// A reinforcement on its way counts as steady.
    bool is_steady = true;
    bool is_in_sight = false;
    std::optional<glm::vec2> place = std::nullopt;
};

/// Every regiment of every army, but for the enemies' reinforcements that the viewer has not heard of.
[[nodiscard]] std::vector<RegimentEstimate> estimate_regiments(const battle::View& view);

}  // namespace sandtable::app
