#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/bots/common/attention.hpp"
#include "sim/battle/bots/common/hunt.hpp"
#include "sim/battle/bots/common/posts.hpp"
#include "sim/battle/bots/stated_plan.hpp"

namespace sandtable::battle {

/// A beginner. It puts its whole army in one rank, archers and casters too, and waits. When it is attacked or grows
/// bored, it sends the regiments one at a time at the nearest enemy, and never calls its cavalry back from a chase.
class RecruitBot final : public Bot {
public:
    explicit RecruitBot(Random random);
    std::vector<OrderRequest> decide(const View& view) override;
    [[nodiscard]] std::string plan() const override { return plan_.text(); }

private:
    void form_rank();
    [[nodiscard]] std::string_view intent() const;
    [[nodiscard]] std::optional<OrderRequest> order_for(const tactics::RegimentInfo& unit);
    [[nodiscard]] std::optional<OrderRequest> charge(const tactics::RegimentInfo& unit);

    // These three differ by seed, so that no two games open alike.
    Ticks bored_at_;
    Length opening_march_;
    Length spacing_;

    tactics::WorldModel world_;
    Hunt hunt_;
    Attention attention_;
    Formation formation_;
    /// The goal's place for which the rank was formed.
    std::optional<Circle> goal_;
    bool is_waiting_ = true;
    StatedPlan plan_;
};

}  // namespace sandtable::battle
