#include "sim/core/angle.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace sandtable {
namespace {

constexpr std::int64_t unit = std::int64_t{1} << 30;

/// Sums the Taylor series in integers, because maths libraries differ in their last digit.
constexpr auto tabulate_sines() {
    constexpr std::int64_t half_pi = 1'686'629'713;
    std::array<std::int16_t, sine_steps + 1> table{};
    for (int step = 0; step <= sine_steps; ++step) {
        const std::int64_t x = half_pi * step / sine_steps;
        std::int64_t term = x;
        std::int64_t sum = 0;
        for (std::int64_t n = 1; n <= 13; n += 2) {
            sum += term;
            term = -(term * x / unit * x / unit) / ((n + 1) * (n + 2));
        }
        table[static_cast<std::size_t>(step)] = static_cast<std::int16_t>((sum * Direction::one + unit / 2) / unit);
    }
    return table;
}

/// The arctangent of `rise / run`, for 0 <= rise <= run. Accurate to a tenth of a degree.
AngleDelta octant_angle(std::uint64_t rise, std::uint64_t run) {
    constexpr std::uint64_t scale = 1 << 15;
    const std::uint64_t slope = rise * scale / run;
    const std::uint64_t bulge = slope * (scale - slope) / scale * (2552 + 691 * slope / scale) / scale;
    return static_cast<AngleDelta>(slope * delta_degrees(45) / scale + bulge);
}

}  // namespace

constinit const std::array<std::int16_t, sine_steps + 1> quarter_sine = tabulate_sines();

Angle Angle::from_degrees(double degrees) {
    return Angle{} + static_cast<AngleDelta>(std::lround(std::fmod(degrees, 360.0) * 65536 / 360));
}

double Angle::degrees() const {
    return (raw > 32768 ? raw - 65536 : raw) * 360.0 / 65536;
}

Angle angle_of(std::int64_t x, std::int64_t y) {
    const std::int64_t across = std::abs(x);
    const std::int64_t up = std::abs(y);
    if (across == 0 && up == 0) return {};
    AngleDelta turn = octant_angle(static_cast<std::uint64_t>(std::min(up, across)),
                                   static_cast<std::uint64_t>(std::max(up, across)));
    if (up > across) turn = quarter_turn - turn;
    if (x < 0) turn = 2 * quarter_turn - turn;
    return Angle{} + (y < 0 ? -turn : turn);
}

}  // namespace sandtable
