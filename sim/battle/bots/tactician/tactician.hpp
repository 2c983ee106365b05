#pragma once

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/bots/stated_plan.hpp"
#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {

/// The default bot. It advances in line behind a scout, waits on good ground, pins enemies with infantry and attacks
/// their flanks with the rest.
class Tactician final : public Bot {
public:
    explicit Tactician(Random random);
    std::vector<OrderRequest> decide(const View& view) override;
    [[nodiscard]] std::string plan() const override { return stated_.text(); }

private:
    Random random_;
    Weights weights_;
    WorldModel world_;
    EnemySearch search_;
    Planner planner_;
    OrderThrottle orders_;
    std::vector<TargetChoice> choices_;
    StatedPlan stated_;
};

}  // namespace sandtable::battle::tactics
