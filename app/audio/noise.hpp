#pragma once

#include <cstdint>

namespace sandtable::app::audio {

/// Seeded random numbers, so that a sound is the same in every run.
class Noise {
public:
    explicit Noise(std::uint64_t seed) : state_(seed * 0x9E3779B97F4A7C15U) {}

    /// White noise, from -1 to 1.
    [[nodiscard]] float next() {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<float>(static_cast<std::int32_t>(state_ >> 32U)) / 2147483648.0F;
    }
    [[nodiscard]] float between(float low, float high) { return low + (high - low) * (next() + 1) / 2; }

private:
    std::uint64_t state_;
};

}  // namespace sandtable::app::audio
