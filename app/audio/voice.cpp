#include "app/audio/voice.hpp"

#include <algorithm>
#include <cmath>

namespace sandtable::app::audio {

Voice::Voice(const Cue& cue, const Listener& listener, bool is_loop)
    : cue_(cue), samples_(cue.sound->samples()), is_loop_(is_loop) {
    follow(cue, listener);
    current_ = wanted_;
}

Voice Voice::one_shot(const Cue& cue, const Listener& listener) {
    return {cue, listener, false};
}

Voice Voice::loop(const Cue& cue, const Listener& listener, std::size_t clock) {
    Voice voice(cue, listener, true);
    voice.current_.left = voice.current_.right = 0;
    // Two sources at the same point of one loop would sound like one.
    voice.position_ =
        static_cast<double>((clock + static_cast<std::size_t>(cue.source) * 37'871) % voice.samples_.size());
    return voice;
}

void Voice::follow(const Cue& cue, const Listener& listener) {
    cue_ = cue;
    const Placement placement = listener.place(cue);
    const float angle = (placement.pan + 1) * two_pi / 8;
    gain_ = placement.gain;
    wanted_ = {gain_ * std::cos(angle), gain_ * std::sin(angle),
               1 - std::exp(-two_pi * placement.cutoff_hz * sample_s)};
}

void Voice::fade_out(float seconds) {
    fade_step_ = std::max(fade_step_, sample_s / seconds);
    if (age_ == 0) fade_ = 0;
}

float Voice::importance() const {
    return is_loop_ ? gain_ : gain_ * static_cast<float>(1 - position_ / static_cast<double>(samples_.size()));
}

void Voice::add_to(std::span<float> interleaved_stereo) {
    const float smoothing = sample_s / (is_loop_ ? 0.12F : 0.03F);
    const auto length = static_cast<double>(samples_.size());
    for (std::size_t at = 0; at + 1 < interleaved_stereo.size() && fade_ > 0; at += 2) {
        const auto index = static_cast<std::size_t>(position_);
        const float first = samples_[index];
        const float second = samples_[index + 1 < samples_.size() ? index + 1 : 0];
        const float sample = first + (second - first) * static_cast<float>(position_ - static_cast<double>(index));

        current_.left += smoothing * (wanted_.left - current_.left);
        current_.right += smoothing * (wanted_.right - current_.right);
        current_.openness += smoothing * (wanted_.openness - current_.openness);
        filtered_once_ += current_.openness * (sample - filtered_once_);
        filtered_twice_ += current_.openness * (filtered_once_ - filtered_twice_);
        interleaved_stereo[at] += filtered_twice_ * fade_ * current_.left;
        interleaved_stereo[at + 1] += filtered_twice_ * fade_ * current_.right;

        ++age_;
        fade_ -= fade_step_;
        position_ += cue_.pitch;
        if (position_ < length) continue;
        position_ -= length;
        if (!is_loop_) fade_ = 0;
    }
}

}  // namespace sandtable::app::audio
