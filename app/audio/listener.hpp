#pragma once

#include "app/audio/cue.hpp"

namespace sandtable::app::audio {

/// How a cue reaches the listener.
struct Placement {
    float gain = 1;
    /// From -1 (left) to 1 (right).
    float pan = 0;
    /// Higher frequencies are dulled.
    float cutoff_hz = 20'000;
};

/// The camera's ears. What is in the middle of the picture is loudest, and all is quieter and duller from high up.
struct Listener {
    /// The place in the middle of the picture.
    glm::vec2 focus{};
    /// From the eye to the focus, in metres.
    float distance = 60;
    /// The unit vector on the table that points to the picture's right.
    glm::vec2 right{1, 0};

    [[nodiscard]] Placement place(const Cue& cue) const;
};

}  // namespace sandtable::app::audio
