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

/// A way that avoids held fords.
struct FordDetour {
    Route route;
    std::vector<FordIndex> closed_fords;
};

/// Finds the held fords for one regiment, from the enemies that its army sees.
class HeldFords {
public:
    HeldFords(const Battlefield& field, const Box& formation, std::vector<EnemyFormation> enemies);

    /// The first held ford on the way. One that the regiment is wading, or that its goal lies in, does not count.
    [[nodiscard]] std::optional<HeldFord> first_on(std::span<const Point> waypoints) const;
    /// The quickest way that crosses no held ford, and none that is `closed` already.
    [[nodiscard]] std::optional<FordDetour> detour_to(Point goal, bool mounted, std::vector<FordIndex> closed) const;

private:
    [[nodiscard]] std::optional<RegimentId> holder_of(const FordGeometry& ford) const;

    const Battlefield* field_;
    Box formation_;
    std::vector<EnemyFormation> enemies_;
};

/// Whether a regiment with this order prefers a free ford to a held one.
[[nodiscard]] bool avoids_held_fords(const Order& order);

}  // namespace sandtable::battle
