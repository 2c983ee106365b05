#pragma once

#include <optional>

#include "sim/battle/bots/tactician/enemy_search.hpp"

namespace sandtable::battle {

/// Sends regiments, each by itself, after an enemy that is out of sight.
class Hunt {
public:
    explicit Hunt(Random random) : random_(random) {}

    /// Call once a second, whether or not an enemy is in sight.
    void update(const tactics::WorldModel& world);
    /// Empty if the regiment should finish the march that it is on.
    [[nodiscard]] std::optional<OrderRequest> order_for(const tactics::WorldModel& world,
                                                        const tactics::RegimentInfo& unit);

private:
    Random random_;
    tactics::EnemySearch search_;
    Ticks last_saw_the_enemy_;
};

}  // namespace sandtable::battle
