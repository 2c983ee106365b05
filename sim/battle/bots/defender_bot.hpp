#pragma once

#include <optional>
#include <vector>

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/bots/tactician/world_model.hpp"
#include "sim/battle/model/placement.hpp"

namespace sandtable::battle {

/// Keeps each regiment at the place where it first finds it. Archers and casters never leave it, spears brace there
/// against horse, and the others attack only the enemies that come near.
class DefenderBot final : public Bot {
public:
    std::vector<OrderRequest> decide(const View& view) override;
    [[nodiscard]] std::string plan() const override {
        return "Keep every regiment at its post, and fight whatever comes near.";
    }

private:
    tactics::WorldModel world_;
    /// Where each regiment stands guard.
    std::vector<Placement> posts_;
};

}  // namespace sandtable::battle
