#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::battle {

/// A computer player. Like any player, it reads only its army's view and gives ordinary orders under the order limit.
class Bot {
public:
    virtual ~Bot() = default;
    /// Called once per game second. Returns orders with the most urgent first.
    [[nodiscard]] virtual std::vector<OrderRequest> decide(const View& view) = 0;
    /// What the bot means to do, in a sentence or two for spectators, as of its last decision. Empty for no plan.
    [[nodiscard]] virtual std::string plan() const { return {}; }
};

}  // namespace sandtable::battle
