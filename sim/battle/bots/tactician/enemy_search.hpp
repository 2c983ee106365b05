#pragma once

#include <optional>
#include <vector>

#include "sim/battle/bots/tactician/world_model.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle::tactics {

/// Chooses where to look for enemies that are out of sight.
class EnemySearch {
public:
    /// Marks the places that the army has searched. The first call creates the list of places.
    void update(const WorldModel& world, Random& random);

    /// The best place to search from `from`, ignoring places near `taken`.
    [[nodiscard]] Point best_place(Point from, std::optional<Point> taken = std::nullopt) const;
    /// True until the army has a sighting of some enemy.
    [[nodiscard]] bool is_opening() const { return trails_.empty(); }

private:
    struct SearchSpot {
        Point place;
        /// Places searched longer ago are preferred.
        Ticks searched_at;
    };
    struct Trail {
        RegimentId enemy;
        Ticks seen_at;
        Point place;
        bool is_cold = false;
    };

    void create_spots(const WorldModel& world, Random& random);
    void follow(const WorldModel& world, const Sighting& sighting);

    std::vector<SearchSpot> spots_;
    std::vector<Trail> trails_;
    Ticks now_;
};

}  // namespace sandtable::battle::tactics
