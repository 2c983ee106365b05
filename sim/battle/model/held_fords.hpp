#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/battle/model/approach.hpp"

// A regiment that is not looking for a fight goes round a ford that it could not pass without one.

namespace sandtable::battle {

/// A ford in which, or at whose mouth, enemies leave no lane free.
struct HeldFord {
    FordIndex ford = 0;
    /// The enemy that is nearest to its middle.
    RegimentId holder;
};

/// Finds the held fords for one regiment, from the enemies that its army sees.
class HeldFords {
public:
    HeldFords(const Battlefield& field, const Box& formation, std::vector<EnemyFormation> enemies);

    /// The first held ford on the way. One that the regiment is wading, or that its goal lies in, does not count.
    [[nodiscard]] std::optional<HeldFord> first_on(std::span<const Point> waypoints) const;
    /// The fords that a way to `goal` must avoid, in order: the held ones, and those that are `closed` already.
    [[nodiscard]] std::vector<FordIndex> to_avoid(Point goal, std::span<const FordIndex> closed = {}) const;

private:
    [[nodiscard]] std::optional<RegimentId> holder_of(const FordGeometry& ford) const;
    /// A ford in which the regiment or its goal lies does not count as held.
    [[nodiscard]] std::optional<RegimentId> holder_on_the_way(FordIndex ford, Point goal) const;

    const Battlefield* field_;
    Box formation_;
    std::vector<EnemyFormation> enemies_;
};

/// Whether a regiment with this order prefers a free ford to a held one.
[[nodiscard]] bool avoids_held_fords(const Order& order);

}  // namespace sandtable::battle
