#pragma once

#include <vector>

#include "sim/battle/bots/marshal/battle_plan.hpp"
#include "sim/battle/bots/tactician/task_runner.hpp"

namespace sandtable::battle::marshal {

/// Turns a `BattlePlan` into orders, with the tactician's tasks for all that the plan leaves open. Copies of it lead
/// every army in a rollout, so a plan is tried just as it would be carried out.
class Commander {
public:
    /// One that is not `is_careful` takes none of the marshal's precautions, and stands in for an enemy.
    Commander(Random random, bool is_careful);

    /// Called once per game second.
    [[nodiscard]] std::vector<OrderRequest> decide(const View& view);

    void adopt(BattlePlan plan) { plan_ = std::move(plan); }
    /// The plan, less the parts that are done.
    [[nodiscard]] const BattlePlan& plan() const { return plan_; }
    /// What the army was doing at the last decision.
    [[nodiscard]] const tactics::Plan& army_plan() const { return army_plan_; }

private:
    [[nodiscard]] tactics::Plan choose_army_plan();

    tactics::TaskRunner tasks_;
    bool is_careful_;
    BattlePlan plan_;
    tactics::Plan army_plan_;
};

}  // namespace sandtable::battle::marshal
