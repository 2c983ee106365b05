#pragma once

#include <mutex>

#include "app/audio/limiter.hpp"
#include "app/audio/voice.hpp"

namespace sandtable::app::audio {

/// Mixes cues into stereo. One thread may call `mix` while another calls the rest.
class Mixer {
public:
    /// Not counting voices that are fading out.
    static constexpr std::size_t max_voices = 32;

    /// Starts the one-shots, makes the loops those of `cues`, and places every voice for `listener`. When there are too
    /// many, it keeps the loudest.
    void update(Cues cues, const Listener& listener);
    /// Silences every voice within 20 ms.
    void stop();
    /// From 0 to 1.
    void set_gain(float gain);
    /// Overwrites `interleaved_stereo` with the next samples. How they are divided into calls does not change them.
    void mix(std::span<float> interleaved_stereo);

    /// Not counting voices that are fading out.
    [[nodiscard]] std::size_t voice_count() const;

private:
    void update_loops(const std::vector<Cue>& loops, const Listener& listener);
    [[nodiscard]] bool has_just_started(const Cue& one_shot) const;
    void start(const Voice& voice);
    /// Makes room among the voices of `sound`, or among all if that is null. False if `voice` is too quiet for that.
    [[nodiscard]] bool make_room(const Voice& voice, const Sound* sound, std::size_t limit);

    mutable std::mutex mutex_;
    std::vector<Voice> voices_;
    Limiter limiter_;
    float wanted_gain_ = 1;
    float gain_ = 1;
    /// The stereo samples mixed so far.
    std::size_t clock_ = 0;
};

}  // namespace sandtable::app::audio
