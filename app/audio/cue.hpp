#pragma once

#include <optional>
#include <vector>

#include <glm/vec2.hpp>

#include "app/audio/sound.hpp"

namespace sandtable::app::audio {

/// A request to play a sound.
struct Cue {
    const Sound* sound = nullptr;
    /// In metres on the table. Empty for a sound that the camera does not affect.
    std::optional<glm::vec2> place = std::nullopt;
    float gain = 1;
    /// The rate of playback: 2 is an octave up.
    float pitch = 1;
    /// The least share of its level that distance leaves it. A horn carries across the field.
    float carry = 0;
    /// For a sound with no place, from -1 (left) to 1 (right).
    float pan = 0;
    /// For a loop: what makes it, such as a regiment. The same sound and source go on from one frame to the next.
    int source = 0;
};

/// What is heard in one frame.
struct Cues {
    /// These start now, and play to their ends.
    std::vector<Cue> one_shots = {};
    /// These play for as long as each frame lists them.
    std::vector<Cue> loops = {};
};

}  // namespace sandtable::app::audio
