#pragma once

#include <span>

#include "app/audio/listener.hpp"

namespace sandtable::app::audio {

/// One sound as it plays. Every change to it is smoothed, so that none clicks.
class Voice {
public:
    [[nodiscard]] static Voice one_shot(const Cue& cue, const Listener& listener);
    /// Fades in. `clock` counts the mixer's samples, so that a loop does not always start at the same point.
    [[nodiscard]] static Voice loop(const Cue& cue, const Listener& listener, std::size_t clock);

    /// `cue` must be for the same sound.
    void follow(const Cue& cue, const Listener& listener);
    void fade_out(float seconds);
    void add_to(std::span<float> interleaved_stereo);

    [[nodiscard]] const Cue& cue() const { return cue_; }
    [[nodiscard]] bool is_loop() const { return is_loop_; }
    [[nodiscard]] bool is_fading_out() const { return fade_step_ > 0; }
    [[nodiscard]] bool is_over() const { return fade_ <= 0; }
    [[nodiscard]] float age_s() const { return seconds_in(age_); }
    /// Its gain at the listener. That of a one-shot counts for less as it nears its end.
    [[nodiscard]] float importance() const;

private:
    Voice(const Cue& cue, const Listener& listener, bool is_loop);

    /// The gain of each channel, and the coefficient of the low-pass filter.
    struct Controls {
        float left = 0;
        float right = 0;
        float openness = 1;
    };

    Cue cue_;
    std::span<const float> samples_;
    bool is_loop_;
    float gain_ = 0;
    Controls wanted_;
    Controls current_;
    double position_ = 0;
    std::size_t age_ = 0;
    float fade_ = 1;
    float fade_step_ = 0;
    /// The two stages of the low-pass filter.
    float filtered_once_ = 0;
    float filtered_twice_ = 0;
};

}  // namespace sandtable::app::audio
