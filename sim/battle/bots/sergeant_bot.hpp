#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/bots/common/attention.hpp"
#include "sim/battle/bots/common/hunt.hpp"
#include "sim/battle/bots/common/posts.hpp"
#include "sim/battle/bots/stated_plan.hpp"

namespace sandtable::battle {

/// Fights by the drill book. It marches in two ranks, waits behind a ford or a marsh, braces its spears, and sends its
/// cavalry at archers and casters. It keeps no reserve, and neither attacks a flank nor watches its own.
class SergeantBot final : public Bot {
public:
    explicit SergeantBot(Random random);
    std::vector<OrderRequest> decide(const View& view) override;
    [[nodiscard]] std::string plan() const override { return plan_.text(); }

private:
    enum class Drill : std::uint8_t { march, stand, attack, search };

    void choose_drill();
    void form_ranks(Pose post);
    [[nodiscard]] std::string_view intent() const;
    [[nodiscard]] std::optional<OrderRequest> order_for(const tactics::RegimentInfo& unit);
    [[nodiscard]] std::optional<OrderRequest> keep_rank(const tactics::RegimentInfo& unit) const;
    [[nodiscard]] std::optional<OrderRequest> attack(const tactics::RegimentInfo& unit);

    // These three differ by seed, so that no two games open alike.
    /// How much longer the army will stand and wait.
    Ticks patience_;
    Length stage_length_;
    Length spacing_;

    tactics::WorldModel world_;
    Hunt hunt_;
    Attention attention_;
    Formation formation_;
    Drill drill_ = Drill::march;
    Ticks formed_at_;
    StatedPlan plan_;
};

}  // namespace sandtable::battle
