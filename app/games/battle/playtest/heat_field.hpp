#pragma once

#include <span>
#include <vector>

#include <glm/vec2.hpp>

namespace sandtable::app {

/// A heat map's cells, smoothed. Each sample is the amount within about `radius` of its place.
class HeatField {
public:
    /// In metres.
    static constexpr float radius = 4;
    /// The number of samples across the field.
    static constexpr int side = 192;

    /// Takes the cells of `HeatMaps::per_game`.
    explicit HeatField(std::span<const float> cells);

    /// Row by row from the south-west corner.
    [[nodiscard]] const std::vector<float>& samples() const { return samples_; }
    [[nodiscard]] float at(glm::vec2 place) const;
    [[nodiscard]] float peak() const;

private:
    std::vector<float> samples_;
};

}  // namespace sandtable::app
