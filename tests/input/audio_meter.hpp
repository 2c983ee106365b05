#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <span>

#include "app/audio/samples.hpp"

// Measurements of recorded sound.

namespace sandtable::app::audio {

[[nodiscard]] inline float peak_of(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

/// The RMS, in decibels below full scale.
[[nodiscard]] inline double level_of(std::span<const float> samples) {
    double energy = 1e-20;
    for (const double sample : samples) energy += sample * sample;
    return 10 * std::log10(energy / static_cast<double>(samples.size()));
}

/// The greatest difference between one mono sample and the next. A click is a large one.
[[nodiscard]] inline float steepest_step_of(std::span<const float> mono) {
    float steepest = 0;
    for (std::size_t at = 1; at < mono.size(); ++at) steepest = std::max(steepest, std::abs(mono[at] - mono[at - 1]));
    return steepest;
}

/// The amplitude of one frequency, through a Hann window.
[[nodiscard]] inline double amplitude_at(std::span<const float> mono, double hz) {
    const auto length = static_cast<double>(mono.size());
    std::complex<double> sum;
    for (double at = 0; const double sample : mono) {
        sum += sample * (1 - std::cos(two_pi * at / length)) * std::polar(1.0, two_pi * hz * at / sample_rate);
        ++at;
    }
    return 2 * std::abs(sum) / length;
}

/// Channel 0 is the left.
[[nodiscard]] inline Samples channel_of(std::span<const float> interleaved_stereo, std::size_t channel) {
    Samples mono;
    for (std::size_t at = channel; at < interleaved_stereo.size(); at += 2) mono.push_back(interleaved_stereo[at]);
    return mono;
}

}  // namespace sandtable::app::audio
