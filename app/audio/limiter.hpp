#pragma once

#include <span>

namespace sandtable::app::audio {

/// No sample leaves the limiter above this, which leaves room for an encoder's overshoot.
inline constexpr float limiter_ceiling = 0.85F;

/// Leaves a quiet sample alone, and bends a loud one smoothly towards `limiter_ceiling`.
[[nodiscard]] float soft_clip(float sample);

/// Turns a loud mix down quickly and back up slowly, and rounds off the peaks that get through.
class Limiter {
public:
    void process(std::span<float> interleaved_stereo);

private:
    float envelope_ = 0;
};

}  // namespace sandtable::app::audio
