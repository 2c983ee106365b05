#pragma once

#include <cstddef>
#include <numbers>
#include <vector>

namespace sandtable::app::audio {

inline constexpr int sample_rate = 48'000;
inline constexpr float sample_s = 1.0F / sample_rate;
inline constexpr float two_pi = 2 * std::numbers::pi_v<float>;

/// Mono audio, from -1 to 1.
using Samples = std::vector<float>;

[[nodiscard]] constexpr std::size_t samples_in(float seconds) {
    return static_cast<std::size_t>(seconds * sample_rate);
}
[[nodiscard]] constexpr float seconds_in(std::size_t samples) {
    return static_cast<float>(samples) * sample_s;
}

/// Mixes `layer` into `track` from `start_s` on. The track grows if it is too short.
void add(Samples& track, const Samples& layer, float start_s = 0, float gain = 1);
/// Fades in and out. Where one sound's fade overlaps another's, their power stays level.
void fade_ends(Samples& track, float in_s, float out_s);
/// Adds the reverberation of open country, which takes `tail_s` to die away.
void add_reverb(Samples& track, float gain, float tail_s);

// Both remove any DC, and scale the track so that its loudest 0.4 s has an RMS of `level_db`.
/// Makes a sound that starts and ends at zero.
[[nodiscard]] Samples finish_one_shot(Samples track, float level_db);
/// Makes a seamless loop, by mixing whatever follows `length_s` into the start.
[[nodiscard]] Samples finish_loop(Samples track, float length_s, float level_db);

}  // namespace sandtable::app::audio
