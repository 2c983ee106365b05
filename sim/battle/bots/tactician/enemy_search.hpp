#pragma once

#include <optional>
#include <vector>

#include "sim/battle/bots/tactician/world_model.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle::tactics {

/// Where to look for an enemy that is out of sight.
class EnemySearch {
public:
    /// Crosses off the places that the army has been to. The first call lays them out.
    void update(const WorldModel& world, Random& random);

    /// The likeliest place for a seeker at `from`, leaving out any near `taken`.
    [[nodiscard]] Point best_place(Point from, std::optional<Point> taken = std::nullopt) const;
    /// Whether the army has yet to see any enemy.
    [[nodiscard]] bool is_opening() const { return trails_.empty(); }

private:
    struct SearchSpot {
        Point place;
        /// The longer ago, the likelier.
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
