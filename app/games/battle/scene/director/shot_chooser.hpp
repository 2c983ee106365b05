#pragma once

#include <deque>

#include "app/games/battle/scene/director/shot_angle.hpp"
#include "app/scene/camera_director.hpp"

namespace sandtable::app {

/// Decides when to cut, and to what. It reads one viewer's views, and never moves a camera.
class ShotChooser {
public:
    /// Advances by `seconds` of wall time, and returns the shot to show. Of `camera` only its window matters.
    const Shot& update(const battle::View& view, const TerrainVisual& terrain, const Camera& camera,
                       const DirectorCue& cue, float seconds);

    /// Number 0 until the first update.
    [[nodiscard]] const Shot& shot() const { return shot_; }

private:
    /// An action, weighed at this moment.
    struct Option {
        /// Null for an overview.
        const BattleAction* action = nullptr;
        float value = 0;
        /// Seconds of wall time until the action is due. Empty for one that just goes on.
        std::optional<float> lead = std::nullopt;
    };

    /// Its interest, raised near the favoured place and lowered elsewhere.
    [[nodiscard]] float interest_in(const BattleAction& action) const;
    [[nodiscard]] Option weigh(const BattleAction& action) const;
    /// The best of all options, or of the timed actions that are in frame.
    [[nodiscard]] Option best_option() const;
    [[nodiscard]] Option best_in_frame() const;
    [[nodiscard]] bool is_in_frame(const BattleAction& action) const;
    [[nodiscard]] bool is_time_to_cut(const Option& best) const;
    /// The action's regiments, and those of others that are due nearby.
    [[nodiscard]] std::vector<battle::RegimentId> subjects_for(const BattleAction& action) const;
    /// The largest group of the winners' regiments. Empty for a draw, or if none is in sight.
    [[nodiscard]] std::vector<battle::RegimentId> winning_regiments(const battle::View& view) const;
    void cut_to_winners_when_due(const ShotSetting& setting, float seconds);
    void cut_to_action_when_due(ShotSetting setting, bool is_paused);
    void cut_to(CameraShotKind kind, std::vector<battle::RegimentId> subjects, const ShotSetting& setting);

    ActionTracker tracker_;
    Shot shot_;
    /// The main subjects of the last few close shots.
    std::deque<battle::RegimentId> recent_subjects_;
    int close_shots_in_a_row_ = 0;
    float seconds_since_end_ = 0;
    // As of the last update.
    float now_ = 0;
    float speed_ = 1;
    bool is_waiting_ = false;
    std::optional<glm::vec2> favoured_place_;
    /// The wait has had its overview.
    bool has_shown_plans_ = false;
};

}  // namespace sandtable::app
