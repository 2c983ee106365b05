#include "sim/battle/bots/tactician/tactician.hpp"

namespace sandtable::battle::tactics {

Tactician::Tactician(Random random)
    : random_(random), planner_({random_.between(weights_.least_patience.count, weights_.most_patience.count)}) {
    weights_ = weights_.varied(random_);
}

std::vector<OrderRequest> Tactician::decide(const View& view) {
    world_.update(view);
    if (world_.friends.empty()) return {};
    search_.update(world_, random_);
    orders_.begin(view.time);
    choices_.resize(static_cast<std::size_t>(view.own.back().id.number) + 1);
    const BotContext context{world_, planner_.decide(world_, search_, weights_), weights_, orders_, choices_};

    stated_.update(view.time, context.plan.purpose.plan);

    brace_spears(context);
    keep_fighting(context);
    pursue_goals(context);
    assign_attacks(context);
    shelter_shooters(context);
    cast_spells(context);
    direct_shooters(context);
    send_scouts(context, search_);
    form_line(context);
    return orders_.take();
}

}  // namespace sandtable::battle::tactics
