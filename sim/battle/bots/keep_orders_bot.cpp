#include "sim/battle/bots/keep_orders_bot.hpp"

#include <algorithm>

namespace sandtable::battle {

std::vector<OrderRequest> KeepOrdersBot::decide(const View& view) {
    // The commander sees the regiments that are not yet its own as an ally's.
    View narrowed = view;
    narrowed.own.clear();
    for (const OwnRegiment& regiment : view.own) {
        bool is_free = std::ranges::count(handed_over_, regiment.id) > 0;
        if (!is_free && regiment.on_field() && !regiment.order && regiment.queued.empty()) {
            handed_over_.push_back(regiment.id);
            is_free = true;
        }
        (is_free ? narrowed.own : narrowed.allies).push_back(regiment);
    }
    return commander_->decide(narrowed);
}

std::string KeepOrdersBot::plan() const {
    return handed_over_.empty() ? "Carry out the orders that the army came with." : commander_->plan();
}

}  // namespace sandtable::battle
