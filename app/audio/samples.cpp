#include "app/audio/samples.hpp"

#include <algorithm>
#include <cmath>

#include "app/audio/filter.hpp"
#include "app/audio/limiter.hpp"

namespace sandtable::app::audio {
namespace {

void remove_rumble(Samples& track) {
    Filter filter(FilterKind::high_pass, 30);
    for (float& sample : track) sample = filter.next(sample);
}

/// The greatest RMS of any 0.4 s. It discounts deep bass, as the ear and small speakers do.
float loudest_rms(const Samples& track) {
    constexpr std::size_t window = samples_in(0.4F);
    Filter filter(FilterKind::high_pass, 90);
    std::vector<double> energy(track.size() + 1);
    double most = 0;
    for (std::size_t end = 1; end <= track.size(); ++end) {
        const double sample = filter.next(track[end - 1]);
        energy[end] = energy[end - 1] + sample * sample;
        most = std::max(most, energy[end] - energy[end - std::min(end, window)]);
    }
    return static_cast<float>(std::sqrt(most / window));
}

void set_level(Samples& track, float level_db) {
    const float gain = std::pow(10.0F, level_db / 20) / std::max(loudest_rms(track), 1e-6F);
    for (float& sample : track) sample = soft_clip(sample * gain);
}

/// Smears each echo in time, and leaves its spectrum as it is.
void diffuse(Samples& track, std::size_t delay) {
    constexpr float feedback = 0.6F;
    Samples line(delay);
    for (std::size_t at = 0; float& sample : track) {
        const float delayed = line[at];
        line[at] = sample + feedback * delayed;
        sample = delayed - feedback * line[at];
        if (++at == delay) at = 0;
    }
}

}  // namespace

void add(Samples& track, const Samples& layer, float start_s, float gain) {
    std::size_t at = samples_in(std::max(start_s, 0.0F));
    track.resize(std::max(track.size(), at + layer.size()));
    for (const float sample : layer) track[at++] += sample * gain;
}

void fade_ends(Samples& track, float in_s, float out_s) {
    const auto fade = [&](auto sample, float seconds) {
        const std::size_t length = std::min(samples_in(seconds), track.size());
        for (std::size_t at = 0; at < length; ++at)
            *sample++ *= std::sin(two_pi / 4 * seconds_in(at) / seconds_in(length));
    };
    fade(track.begin(), in_s);
    fade(track.rbegin(), out_s);
}

// A Schroeder reverberator: damped comb filters side by side, and then all-pass filters in series.
void add_reverb(Samples& track, float gain, float tail_s) {
    track.resize(track.size() + samples_in(tail_s));
    Samples wet(track.size());
    for (const std::size_t delay : {2129U, 2777U, 3559U, 4513U}) {
        const float feedback = std::pow(0.001F, seconds_in(delay) / tail_s);
        Samples line(delay);
        float damped = 0;
        for (std::size_t at = 0, slot = 0; at < track.size(); ++at) {
            // The offset keeps a silent stretch from decaying into denormals, which are slow.
            damped += 0.4F * (line[slot] - damped) + 1e-12F;
            wet[at] += damped;
            line[slot] = track[at] + feedback * damped;
            if (++slot == delay) slot = 0;
        }
    }
    for (const std::size_t delay : {1051U, 337U, 113U}) diffuse(wet, delay);
    add(track, wet, 0, gain / 2);
}

Samples finish_one_shot(Samples track, float level_db) {
    remove_rumble(track);
    set_level(track, level_db);
    // An inaudible tail would only hold a voice of the mixer.
    while (!track.empty() && std::abs(track.back()) < 0.0005F) track.pop_back();
    fade_ends(track, 0.001F, 0.05F);
    return track;
}

Samples finish_loop(Samples track, float length_s, float level_db) {
    const std::size_t length = samples_in(length_s);
    remove_rumble(track);
    fade_ends(track, 0, 0.005F);
    for (std::size_t at = length; at < track.size(); ++at) track[at % length] += track[at];
    track.resize(length);
    set_level(track, level_db);
    return track;
}

}  // namespace sandtable::app::audio
