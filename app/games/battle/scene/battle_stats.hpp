#pragma once

#include <array>
#include <utility>
#include <vector>

#include "app/input/coordinates.hpp"
#include "app/session/match_stats.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

struct Corpse {
    glm::vec2 position;
    float facing = 0;
    Seat seat;
    bool mounted = false;
};

/// The strength of each army at one moment, as far as the viewer's own regiments go.
struct StrengthSample {
    Ticks time;
    std::array<float, max_seats> strength{};
};

/// What one viewer's views have added up to: all that a picture needs besides the latest of them.
class BattleStats final : public MatchStats {
public:
    /// Views come in order of time, though not every one need come.
    void add(const battle::View& view);
    [[nodiscard]] std::shared_ptr<const MatchStats> with(const std::any& view) const override;

    [[nodiscard]] const std::vector<Corpse>& corpses() const { return corpses_; }
    /// At most one for each second, with none inside a stretch in which nothing changed. The last is the present.
    [[nodiscard]] const std::vector<StrengthSample>& strength_samples() const { return strength_samples_; }
    /// The most that any army has had, which is not at the start if a dev has added to it.
    [[nodiscard]] float greatest_strength() const { return greatest_strength_; }

private:
    struct Headcount {
        battle::RegimentId regiment;
        int models = 0;
    };

    void add_corpses(const battle::View& view);
    void sample_strength(const battle::View& view);

    /// Of the regiments in the last view.
    std::vector<Headcount> headcounts_;
    std::vector<Corpse> corpses_;
    std::vector<StrengthSample> strength_samples_;
    float greatest_strength_ = 1;
};

/// The stats must be of a battle.
[[nodiscard]] inline const BattleStats& battle_stats(const MatchStats& stats) {
    return dynamic_cast<const BattleStats&>(stats);
}

}  // namespace sandtable::app
