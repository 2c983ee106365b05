#include "sim/battle/bots/tactician/task_runner.hpp"

namespace sandtable::battle::tactics {

TaskRunner::TaskRunner(Random random, const Weights& weights)
    : random_(random),
      planner_({random_.between(weights.least_patience.count, weights.most_patience.count)}),
      weights_(weights.varied(random_)) {}

bool TaskRunner::observe(const View& view) {
    world_.update(view);
    if (world_.friends.empty()) return false;
    search_.update(world_, random_);
    orders_.begin(view.time);
    choices_.resize(static_cast<std::size_t>(view.own.back().id.number) + 1);
    return true;
}

std::vector<OrderRequest> TaskRunner::run(const Plan& plan, const TaskHooks& hooks) {
    const BotContext context{world_, plan, weights_, orders_, choices_, hooks.veto};
    brace_spears(context);
    if (hooks.first) hooks.first(context);
    keep_fighting(context);
    pursue_goals(context);
    assign_attacks(context);
    if (hooks.after_attacks) hooks.after_attacks(context);
    shelter_shooters(context);
    cast_spells(context);
    if (hooks.after_spells) hooks.after_spells(context);
    direct_shooters(context);
    send_scouts(context, search_);
    if (hooks.forms_line) form_line(context);
    return orders_.take();
}

}  // namespace sandtable::battle::tactics
