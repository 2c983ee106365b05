#pragma once

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/bots/stated_plan.hpp"
#include "sim/battle/bots/tactician/task_runner.hpp"

namespace sandtable::battle::tactics {

/// The default bot. It advances in line behind a scout, waits on good ground, pins enemies with infantry and attacks
/// their flanks with the rest.
class Tactician final : public Bot {
public:
    explicit Tactician(Random random) : tasks_(random, {}) {}
    std::vector<OrderRequest> decide(const View& view) override;
    [[nodiscard]] std::string plan() const override { return stated_.text(); }

private:
    TaskRunner tasks_;
    StatedPlan stated_;
};

}  // namespace sandtable::battle::tactics
