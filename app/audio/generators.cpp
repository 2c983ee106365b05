#include "app/audio/generators.hpp"

#include <utility>

namespace sandtable::app::audio {
namespace {

/// How often a sweep is retuned, in samples.
constexpr std::size_t sweep_step = 32;

/// The factor for each sample that is 60 dB down after `seconds`.
float decay_factor(float seconds) {
    return std::pow(0.001F, sample_s / seconds);
}

/// The envelope's level at each sample.
Samples levels_of(Envelope envelope) {
    const std::size_t attack = samples_in(envelope.attack_s);
    const float factor = decay_factor(envelope.decay_s);
    Samples levels(attack + samples_in(envelope.decay_s));
    for (std::size_t at = 0; at < attack; ++at) {
        const float share = seconds_in(at) / envelope.attack_s;
        levels[at] = share * share * (3 - 2 * share);
    }
    float level = 1;
    for (std::size_t at = attack; at < levels.size(); ++at) levels[at] = level *= factor;
    return levels;
}

float frequency_at(Sweep sweep, std::size_t at, std::size_t length) {
    const float left = 1 - seconds_in(at) / seconds_in(length);
    return sweep.from_hz * std::pow(sweep.to_hz / sweep.from_hz, 1 - left * left);
}

}  // namespace

Samples noise_burst(Noise& noise, Envelope envelope, FilterKind kind, Sweep sweep, float q) {
    Samples track = levels_of(envelope);
    Filter filter(kind, sweep.from_hz, q);
    float gain = 1;
    for (std::size_t at = 0; at < track.size(); ++at) {
        if (at == 0 || (at % sweep_step == 0 && sweep.to_hz != sweep.from_hz)) {
            const float hz = frequency_at(sweep, at, track.size());
            filter.tune(hz);
            if (kind != FilterKind::high_pass) gain = std::sqrt(q * sample_rate / (4 * hz));
        }
        track[at] *= gain * filter.next(noise.next());
    }
    return track;
}

Samples glide(Envelope envelope, Sweep sweep) {
    Samples track = levels_of(envelope);
    float phase = 0;
    float step = 0;
    for (std::size_t at = 0; at < track.size(); ++at) {
        if (at % sweep_step == 0) step = two_pi * sample_s * frequency_at(sweep, at, track.size());
        track[at] *= std::sin(phase);
        phase += phase > two_pi ? step - two_pi : step;
    }
    return track;
}

void add_partial(Samples& track, float hz, float gain, float decay_s) {
    if (hz > 16'000) return;
    const std::size_t length = samples_in(decay_s);
    track.resize(std::max(track.size(), length));
    // A two-pole resonator, which is much cheaper than a sine and an exponential for each sample.
    const double radius = decay_factor(decay_s);
    const double angle = two_pi * hz * sample_s;
    const double feedback = 2 * radius * std::cos(angle);
    double now = 0;
    double before = -gain * std::sin(angle) / radius;
    for (std::size_t at = 0; at < length; ++at) {
        track[at] += static_cast<float>(now);
        before = std::exchange(now, feedback * now - radius * radius * before);
    }
}

void apply_tremolo(Samples& track, float hz, float depth) {
    for (std::size_t at = 0; at < track.size(); ++at)
        track[at] *= 1 - depth * (1 - std::cos(two_pi * hz * seconds_in(at))) / 2;
}

}  // namespace sandtable::app::audio
