#pragma once

#include <vector>

#include "app/scene/ground_rect.hpp"
#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/rulebook.hpp"

namespace sandtable::app {

/// Where a figure stands in a formation of `models`: metres forward and to the left of its centre. Figures are numbered
/// rank by rank from the front left.
[[nodiscard]] glm::vec2 slot_offset(const battle::UnitType& type, int models, int figure);

/// The place on the field of each figure of a formation.
[[nodiscard]] std::vector<glm::vec2> slot_places(const battle::UnitType& type, const Pose& pose, int models);

/// `to`, or if that is in deep water or rocks, the place on the way from `from` where they begin.
[[nodiscard]] glm::vec2 passable_towards(const battle::Battlefield& field, glm::vec2 from, glm::vec2 to);

/// The angle from one place to another, in radians.
[[nodiscard]] inline float angle_towards(glm::vec2 from, glm::vec2 to) {
    return std::atan2(to.y - from.y, to.x - from.x);
}

}  // namespace sandtable::app
