#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {

/// A line along which a regiment's speed changes. The slower ground is on its left.
struct GroundEdge {
    std::vector<glm::vec2> points = {};
    /// On the slower side, as `ground_speed_at` gives it.
    float speed = 0;
};

/// The share of its speed that a regiment has at a place. 0 where its centre cannot be.
[[nodiscard]] float ground_speed_at(const battle::Battlefield& field, glm::vec2 place, bool mounted);
/// Every edge on the field, in steps of about a metre. Shapes that overlap have one outline.
[[nodiscard]] std::vector<GroundEdge> ground_edges_of(const battle::Battlefield& field, bool mounted);

}  // namespace sandtable::app
