#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "app/audio/samples.hpp"

namespace sandtable::app::audio {

enum class FilterKind : std::uint8_t { low_pass, band_pass, high_pass };

/// A two-pole state-variable filter. It stays stable while its frequency is swept.
class Filter {
public:
    /// A higher `q` makes a narrower band, or a peak at the cutoff.
    Filter(FilterKind kind, float hz, float q = 0.707F) : kind_(kind), damping_(1 / q) { tune(hz); }

    void tune(float hz) {
        gain_ = std::tan(two_pi / 2 * std::min(hz * sample_s, 0.45F));
        scale_ = 1 / (1 + gain_ * (gain_ + damping_));
    }

    [[nodiscard]] float next(float input) {
        const float band = scale_ * (band_state_ + gain_ * (input - low_state_));
        const float low = low_state_ + gain_ * band;
        // The offset keeps the state from decaying into denormals, which are slow.
        band_state_ = 2 * band - band_state_ + 1e-15F;
        low_state_ = 2 * low - low_state_;
        if (kind_ == FilterKind::low_pass) return low;
        return kind_ == FilterKind::band_pass ? damping_ * band : input - damping_ * band - low;
    }

private:
    FilterKind kind_;
    float damping_;
    float gain_ = 0;
    float scale_ = 0;
    float band_state_ = 0;
    float low_state_ = 0;
};

}  // namespace sandtable::app::audio
