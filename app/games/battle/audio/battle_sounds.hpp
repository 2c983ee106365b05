#pragma once

#include <map>
#include <memory>

#include "app/audio/game_sounds.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// The sounds of a `BattleScene`. It compares each view with the last, and holds each one-shot until the picture,
/// which runs a little behind the view, reaches its time.
class BattleSounds final : public GameSounds {
public:
    void add_cues(const Scene& scene, float seconds, float speed, audio::Cues& cues) override;
    [[nodiscard]] std::vector<const audio::Sound*> sounds() const override;

private:
    /// A regiment in sight, as of the last view.
    struct Track {
        battle::VisibleRegiment state;
        /// In metres for each game second.
        float speed = 0;
        /// When it was last seen to charge.
        std::optional<Ticks> charged_at = std::nullopt;
    };
    /// A one-shot that is due `delay_s` of animation after the picture reaches `time`. Animations may run on while the
    /// game's clock stands still.
    struct TimedCue {
        Ticks time = {};
        float delay_s = 0;
        audio::Cue cue = {};
    };

    void take_view(const std::shared_ptr<const battle::View>& view);
    [[nodiscard]] Track follow(const battle::VisibleRegiment& regiment, const battle::View& view);
    void schedule_change(const Track& before, const battle::VisibleRegiment& regiment, const battle::View& view);
    void schedule_effect(const battle::ProjectileEffect& effect, const battle::Rulebook& rules);
    void add_loops(const Track& track, float speed, bool is_ambient, std::vector<audio::Cue>& loops) const;

    std::shared_ptr<const battle::View> view_;
    /// By the regiment's `Cue::source`.
    std::map<int, Track> tracks_;
    std::vector<TimedCue> scheduled_;
    /// The picture's game time, and the wall seconds for which that has stood still.
    float time_ = 0;
    float still_s_ = 0;
};

[[nodiscard]] std::unique_ptr<GameSounds> make_battle_sounds();

}  // namespace sandtable::app
