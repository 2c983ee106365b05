#pragma once

#include <future>
#include <string>

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/bots/marshal/commander.hpp"
#include "sim/battle/bots/marshal/enemy_memory.hpp"
#include "sim/battle/bots/stated_plan.hpp"

namespace sandtable::battle::marshal {

/// The strongest bot. Every few seconds it guesses what the fog hides, plays plans forward on a thread of its own, and
/// follows the best.
class Marshal final : public Bot {
public:
    explicit Marshal(Random random);

    std::vector<OrderRequest> decide(const View& view) override;
    [[nodiscard]] std::string plan() const override { return stated_.text(); }

private:
    void start_search(const View& view);

    Random random_;
    Commander commander_;
    EnemyMemory memory_;
    StatedPlan stated_;
    /// Valid while a search is under way.
    std::future<BattlePlan> search_;
    Ticks search_due_;
    Ticks next_search_;
    Ticks last_melee_at_;
    Ticks last_sighting_at_;
};

}  // namespace sandtable::battle::marshal
