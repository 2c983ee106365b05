#include "sim/battle/bots/tactician/tactician.hpp"

namespace sandtable::battle::tactics {

std::vector<OrderRequest> Tactician::decide(const View& view) {
    if (!tasks_.observe(view)) return {};
    const Plan& army_plan = tasks_.choose_plan();
    stated_.update(view.time, army_plan.wording.summary);
    return tasks_.run(army_plan);
}

}  // namespace sandtable::battle::tactics
