#pragma once

#include "app/audio/filter.hpp"
#include "app/audio/noise.hpp"

namespace sandtable::app::audio {

/// A rise to full level, and then an exponential fall that is 60 dB down after `decay_s`.
struct Envelope {
    float attack_s = 0.001F;
    float decay_s = 0.1F;
};

/// A frequency that moves over the length of a sound, and most at the start, while the sound is still loud.
struct Sweep {
    float from_hz = 440;
    float to_hz = from_hz;
};

/// Filtered noise, with about the same power whatever the width of its band.
[[nodiscard]] Samples noise_burst(Noise& noise, Envelope envelope, FilterKind kind, Sweep sweep, float q = 0.707F);
/// A sine wave that glides.
[[nodiscard]] Samples glide(Envelope envelope, Sweep sweep);
/// Adds a sine wave that dies away to the start of `track`: one mode of a struck object. Skips one too high to hear.
void add_partial(Samples& track, float hz, float gain, float decay_s);
/// Makes the level waver `hz` times a second. `depth` runs from 0 to 1.
void apply_tremolo(Samples& track, float hz, float depth);

}  // namespace sandtable::app::audio
