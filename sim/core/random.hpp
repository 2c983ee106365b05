#pragma once

#include <cstdint>

#include "sim/core/quantity.hpp"

namespace sandtable {

/// A deterministic random number generator (SplitMix64). The rules avoid the standard library's distributions, which
/// differ between implementations.
class Random {
public:
    constexpr Random() = default;
    /// Different streams of the same seed are independent.
    constexpr Random(std::uint64_t seed, std::uint64_t stream) : state_(scramble(scramble(seed) + stream)) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

    /// From `lowest` to `highest`, both included.
    constexpr int between(int lowest, int highest) {
        return lowest + static_cast<int>(next() % (static_cast<std::uint64_t>(highest - lowest) + 1));
    }

    constexpr bool chance(Ratio probability) { return between(0, Thousandths::per_whole - 1) < probability.count; }

    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

private:
    static constexpr std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t state_ = 0;
};

}  // namespace sandtable
