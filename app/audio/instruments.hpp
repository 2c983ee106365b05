#pragma once

#include "app/audio/generators.hpp"

namespace sandtable::app::audio {

// Single strokes and notes, from which the games build their sounds. Each peaks at about 1.

/// A blade on steel: a click, and partials that are no harmonic series.
[[nodiscard]] Samples steel(Noise& noise, float hz, float ring_s);
/// A blow on a shield or a post.
[[nodiscard]] Samples wood(Noise& noise, float hz);
/// A weight that hits the ground, or a drum.
[[nodiscard]] Samples thud(Noise& noise, float hz, float decay_s);
/// A boot on gravelly ground.
[[nodiscard]] Samples footstep(Noise& noise);
/// A small bell with a clear pitch.
[[nodiscard]] Samples chime(float hz, float ring_s);
/// A man's hoarse cry on an open vowel.
[[nodiscard]] Samples shout(Noise& noise, float hz, float seconds);
/// A horn's note: a harmonic series that brightens as it swells.
[[nodiscard]] Samples brass(Noise& noise, float hz, float seconds);

}  // namespace sandtable::app::audio
