#pragma once

#include <memory>
#include <vector>

#include "sim/battle/bots/bot_interface.hpp"

namespace sandtable::battle {

/// Leaves each regiment alone until the orders that its scenario gave it are done, and then hands it to another bot.
class KeepOrdersBot final : public Bot {
public:
    explicit KeepOrdersBot(std::unique_ptr<Bot> commander) : commander_(std::move(commander)) {}

    std::vector<OrderRequest> decide(const View& view) override;
    [[nodiscard]] std::string plan() const override;

private:
    std::unique_ptr<Bot> commander_;
    std::vector<RegimentId> handed_over_;
};

}  // namespace sandtable::battle
