#include "sim/battle/bots/tactician/tactician.hpp"

namespace sandtable::battle::tactics {

Tactician::Tactician(Random random)
    : random_(random), planner_({random_.between(weights_.least_patience.count, weights_.most_patience.count)}) {
    // Without this, every seed would open with the same march. A millimetre of rounding would then decide, in every
    // game alike, which way one regiment went round another, and a symmetric map would favour one seat.
    const std::int32_t spread = weights_.formation_spread.count;
    for (Length* length :
         {&weights_.stage_length, &weights_.horse_behind, &weights_.horse_aside, &weights_.shooters_behind})
        *length = *length * (100_percent + Ratio{random_.between(-spread, spread)});
}

std::vector<OrderRequest> Tactician::decide(const View& view) {
    world_.update(view);
    if (world_.friends.empty()) return {};
    search_.update(world_, random_);
    orders_.begin(view.time);
    choices_.resize(static_cast<std::size_t>(view.own.back().id.number) + 1);
    const BotContext context{world_, planner_.decide(world_, search_, weights_), weights_, orders_, choices_};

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
