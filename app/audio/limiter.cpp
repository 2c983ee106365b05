#include "app/audio/limiter.hpp"

#include <algorithm>
#include <cmath>

#include "app/audio/samples.hpp"

namespace sandtable::app::audio {
namespace {

constexpr float limiter_knee = 0.55F;

}  // namespace

float soft_clip(float sample) {
    constexpr float room = limiter_ceiling - limiter_knee;
    const float excess = std::abs(sample) - limiter_knee;
    return excess <= 0 ? sample : std::copysign(limiter_knee + room * std::tanh(excess / room), sample);
}

void Limiter::process(std::span<float> interleaved_stereo) {
    constexpr float attack = sample_s / 0.001F;
    constexpr float release = sample_s / 0.25F;
    for (std::size_t at = 0; at + 1 < interleaved_stereo.size(); at += 2) {
        float& left = interleaved_stereo[at];
        float& right = interleaved_stereo[at + 1];
        const float peak = std::max(std::abs(left), std::abs(right));
        envelope_ = std::max(envelope_ + (peak - envelope_) * (peak > envelope_ ? attack : release), limiter_knee);
        const float gain = limiter_knee / envelope_;
        left = soft_clip(left * gain);
        right = soft_clip(right * gain);
    }
}

}  // namespace sandtable::app::audio
