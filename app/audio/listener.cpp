#include "app/audio/listener.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

namespace sandtable::app::audio {

// Real sound falls off much faster. A view of the whole table would then be all but silent.
Placement Listener::place(const Cue& cue) const {
    if (!cue.place) return {.gain = cue.gain, .pan = cue.pan};
    constexpr float close_up_m = 60;
    const glm::vec2 offset = *cue.place - focus;
    const float half_picture_m = std::max(0.4F * distance, 18.0F);
    const float off_centre = glm::length(offset) / half_picture_m;
    const float nearness = close_up_m / std::max(distance, close_up_m);
    const float level = std::pow(nearness, 0.4F) / (1 + 0.7F * off_centre * off_centre);
    const float range = std::max(std::hypot(distance, 3 * glm::length(offset)), close_up_m);
    return {.gain = cue.gain * std::max(level, cue.carry),
            .pan = 0.85F * std::tanh(1.3F * glm::dot(offset, right) / half_picture_m),
            .cutoff_hz = 16'000 * std::pow(close_up_m / range, 0.7F)};
}

}  // namespace sandtable::app::audio
