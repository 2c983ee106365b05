#pragma once

#include <functional>
#include <vector>

#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {

/// What another bot changes in the tactician's tasks. An empty function does nothing.
struct TaskHooks {
    using Task = std::function<void(const BotContext&)>;

    /// Runs before every task but the bracing of spears.
    Task first = nullptr;
    AttackVeto veto = nullptr;
    Task after_attacks = nullptr;
    Task after_spells = nullptr;
    /// If not, a regiment with no task stays where it is.
    bool forms_line = true;
};

/// Runs the tactician's tasks once per game second, and keeps what they remember from one second to the next.
class TaskRunner {
public:
    TaskRunner(Random random, const Weights& weights);

    /// Starts a second. False if the army has no steady regiment. `view` must outlive the calls below.
    [[nodiscard]] bool observe(const View& view);
    /// The tactician's own plan for this second.
    [[nodiscard]] const Plan& choose_plan() { return planner_.decide(world_, search_, weights_); }
    [[nodiscard]] std::vector<OrderRequest> run(const Plan& plan, const TaskHooks& hooks = {});

    [[nodiscard]] const WorldModel& world() const { return world_; }

private:
    Random random_;
    Planner planner_;
    Weights weights_;
    WorldModel world_;
    EnemySearch search_;
    OrderThrottle orders_;
    std::vector<TargetChoice> choices_;
};

}  // namespace sandtable::battle::tactics
