#include "app/games/battle/playtest/heat_field.hpp"

#include <algorithm>
#include <cmath>

#include "app/scene/sample_grid.hpp"
#include "sim/battle/playtest/heat_grid.hpp"

namespace sandtable::app {
namespace {

constexpr auto heat_samples_across = static_cast<std::size_t>(HeatField::side);

/// A cell's weight in one sample of its row or column.
struct HeatTap {
    std::size_t sample = 0;
    float weight = 0;
};

/// The taps of each cell: a Gaussian that is 1 at its centre, and has the volume of a disc of `HeatField::radius`. So
/// both a single spot and an even spread read as the amount within that radius.
std::vector<std::vector<HeatTap>> make_heat_taps() {
    const auto middle_of = [](std::size_t index, std::size_t count) {
        return (static_cast<float>(index) + 0.5F) * 2 * half_field / static_cast<float>(count);
    };
    std::vector<std::vector<HeatTap>> taps(playtest::heat_cells_across);
    for (std::size_t cell = 0; cell < taps.size(); ++cell) {
        for (std::size_t sample = 0; sample < heat_samples_across; ++sample) {
            const float radii =
                (middle_of(sample, heat_samples_across) - middle_of(cell, taps.size())) / HeatField::radius;
            if (std::abs(radii) < 2.7F) taps[cell].push_back({sample, std::exp(-radii * radii)});
        }
    }
    return taps;
}

/// Spreads each row's cells over samples, and transposes the result.
std::vector<float> spread_and_transposed(std::span<const float> cells) {
    static const auto taps = make_heat_taps();
    const std::size_t rows = cells.size() / taps.size();
    std::vector<float> spread(rows * heat_samples_across);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const float amount = cells[index];
        if (amount == 0) continue;
        const std::size_t row = index / taps.size();
        for (const HeatTap& tap : taps[index % taps.size()]) spread[tap.sample * rows + row] += amount * tap.weight;
    }
    return spread;
}

}  // namespace

HeatField::HeatField(std::span<const float> cells) : samples_(spread_and_transposed(spread_and_transposed(cells))) {}

float HeatField::at(glm::vec2 place) const {
    const glm::ivec2 sample = glm::clamp(glm::ivec2((place / half_field + 1.0F) * (side / 2.0F)), 0, side - 1);
    return samples_[static_cast<std::size_t>(sample.y) * heat_samples_across + static_cast<std::size_t>(sample.x)];
}

float HeatField::peak() const {
    return std::ranges::max(samples_);
}

}  // namespace sandtable::app
