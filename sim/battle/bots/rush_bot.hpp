#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/bots/stated_plan.hpp"
#include "sim/battle/bots/tactician/world_model.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle {

/// A bot that sends every regiment at a nearby enemy, lets them chase runaways, and searches the field when it sees no
/// enemy.
class RushBot final : public Bot {
public:
    explicit RushBot(Random random);
    std::vector<OrderRequest> decide(const View& view) override;
    [[nodiscard]] std::string plan() const override { return plan_.text(); }

private:
    [[nodiscard]] std::string_view intent() const;
    [[nodiscard]] std::optional<OrderRequest> order_for(const tactics::RegimentInfo& unit);
    [[nodiscard]] Length target_cost(const OwnRegiment& regiment, const VisibleRegiment& enemy) const;
    [[nodiscard]] std::optional<OrderRequest> engage(const tactics::RegimentInfo& unit) const;
    [[nodiscard]] std::optional<OrderRequest> search(const View& view, const OwnRegiment& regiment);

    /// How far to the left of the centre the army advances, so that each seed gives a different battle.
    Length side_offset_;
    /// Seeds each regiment's bias against each enemy, for the same reason.
    std::uint64_t bias_seed_;
    /// How many search places each regiment has been sent to, by regiment number.
    std::vector<std::size_t> legs_searched_;
    /// The sightings that a regiment has already been sent to check.
    std::vector<Sighting> followed_up_;
    tactics::WorldModel world_;
    StatedPlan plan_;
};

}  // namespace sandtable::battle
