#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "app/games/battle/scene/remains.hpp"
#include "app/input/coordinates.hpp"
#include "app/session/match_stats.hpp"
#include "app/story/win_chances.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// The strength of each army at one moment. It counts only the regiments of the viewer's team.
struct StrengthSample {
    Ticks time;
    std::array<float, max_seats> strength{};
};

/// The remains, the curves and the names, accumulated from one viewer's views. A scene needs only these and the latest
/// view.
class BattleStats final : public MatchStats {
public:
    /// Views must be added in order of time. Some may be skipped.
    void add(const battle::View& view);
    [[nodiscard]] std::shared_ptr<const MatchStats> with(const std::any& view) const override;

    [[nodiscard]] const Remains& remains() const { return remains_; }
    /// At most one sample a second, and none inside a period with no change. The last sample is the present.
    [[nodiscard]] const std::vector<StrengthSample>& strength_samples() const { return strength_samples_; }
    /// The highest strength that any army has had. It is reached after the start if regiments join the battle.
    [[nodiscard]] float greatest_strength() const { return greatest_strength_; }
    /// The first view of each 5 s, and the result. A replay's key frames are those same views.
    [[nodiscard]] const std::vector<ChanceSample>& chance_samples() const { return chance_samples_; }
    /// Empty unless the scenario names the regiment, and the viewer has seen it. A sighting has no name.
    [[nodiscard]] std::string scenario_name(battle::RegimentId enemy) const;

private:
    struct NamedRegiment {
        battle::RegimentId regiment;
        std::string name;
    };

    void sample_strength(const battle::View& view);
    void sample_chances(const battle::View& view);
    void note_names(const battle::View& view);

    Remains remains_;
    std::vector<StrengthSample> strength_samples_;
    float greatest_strength_ = 1;
    std::vector<ChanceSample> chance_samples_;
    std::vector<NamedRegiment> named_enemies_;
};

/// The stats must be of a battle.
[[nodiscard]] inline const BattleStats& battle_stats(const MatchStats& stats) {
    return dynamic_cast<const BattleStats&>(stats);
}

}  // namespace sandtable::app
