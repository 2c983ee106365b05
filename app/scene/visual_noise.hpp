#pragma once

#include <cstdint>

#include <glm/vec2.hpp>

namespace sandtable::app {

/// Pseudo-random numbers for visual variety. The same keys always give the same numbers, so nothing flickers between
/// frames.
class VisualNoise {
public:
    template <class... Keys>
    explicit VisualNoise(Keys... keys) {
        (mix_in(static_cast<std::uint32_t>(keys)), ...);
    }

    [[nodiscard]] float between(float low, float high) {
        mix_in(1);
        return low + (high - low) * static_cast<float>(state_ >> 8U) / (1U << 24U);
    }
    [[nodiscard]] glm::vec2 within(float reach) { return {between(-reach, reach), between(-reach, reach)}; }

private:
    void mix_in(std::uint32_t key) {
        state_ = (state_ ^ (state_ >> 15U)) * 0x9E3779B1U + key;
        state_ = (state_ ^ (state_ >> 13U)) * 0x85EBCA77U;
        state_ ^= state_ >> 16U;
    }

    std::uint32_t state_ = 1;
};

}  // namespace sandtable::app
