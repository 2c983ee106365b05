#pragma once

#include <glm/vec2.hpp>

#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// A replay that the editor wants shown, paused at `time`, with the camera on `place`.
struct ReplayToWatch {
    replay::Playback playback;
    Ticks time;
    glm::vec2 place{};
};

}  // namespace sandtable::app
