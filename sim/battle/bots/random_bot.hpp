#pragma once

#include <vector>

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle {

/// A bot that gives seeded random orders of every kind and with every option, sensible or not.
class RandomBot final : public Bot {
public:
    explicit RandomBot(Random random) : random_(random) {}
    std::vector<OrderRequest> decide(const View& view) override;
    [[nodiscard]] std::string plan() const override { return "No plan. Every order is a roll of the dice."; }

private:
    [[nodiscard]] OrderRequest any_order(const View& view, const OwnRegiment& regiment);
    void add_options(const View& view, OrderRequest& request);

    Random random_;
};

}  // namespace sandtable::battle
