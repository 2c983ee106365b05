#pragma once

#include "app/audio/game_sounds.hpp"
#include "app/audio/mixer.hpp"
#include "app/shell/game_module.hpp"

namespace sandtable::app {

class MatchClient;

/// The sound of whatever a `MatchController` shows. It needs no device, and the same calls give the same samples.
class Soundtrack {
public:
    explicit Soundtrack(GameModules games) : games_(games) {}

    /// Call it after each `MatchController::advance`, with the same `seconds`.
    void update(const MatchController& controller, float seconds);
    /// Falls silent, for when no match is on the screen.
    void stop();
    /// From 0 to 1. It starts at 1.
    void set_gain(float gain) { mixer_.set_gain(gain); }

    /// Overwrites the buffer with the next samples, at `audio::sample_rate`. Another thread may call this.
    void mix(std::span<float> interleaved_stereo) { mixer_.mix(interleaved_stereo); }

private:
    /// Identifies a stretch of one match that is played without a jump.
    struct Source {
        const MatchClient* client = nullptr;
        int match_number = 0;
        int seeks = 0;

        friend bool operator==(const Source&, const Source&) = default;
    };
    struct HeardScene {
        std::shared_ptr<const Scene> scene;
        std::unique_ptr<GameSounds> sounds;
    };

    void follow_scenes(const MatchController& controller);
    void add_result_horns(const MatchController& controller, audio::Cues& cues);

    GameModules games_;
    audio::Mixer mixer_;
    Source source_;
    std::vector<HeardScene> heard_;
    /// The match has been heard without a result, so its end is due a horn.
    bool awaits_result_ = false;
    /// The only human's army, or one of a team of humans, while the match ran.
    std::optional<Seat> own_army_;
};

}  // namespace sandtable::app
