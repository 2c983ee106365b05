#pragma once

#include <vector>

#include "app/session/match_stats.hpp"
#include "app/story/win_chances.hpp"
#include "sim/hex/model/view.hpp"

namespace sandtable::app {

/// The chances after each tick, accumulated from one viewer's views.
class HexStats final : public MatchStats {
public:
    /// Views must be added in order of time. Each holds two boards, so a replay's key frames miss no tick.
    void add(const hex::View& view);
    [[nodiscard]] std::shared_ptr<const MatchStats> with(const std::any& view) const override;

    [[nodiscard]] const std::vector<ChanceSample>& chance_samples() const { return chance_samples_; }

private:
    void sample(const hex::Board& board);

    std::vector<ChanceSample> chance_samples_;
};

}  // namespace sandtable::app
