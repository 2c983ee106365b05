#pragma once

#include <span>
#include <vector>

#include "app/scene/sample_grid.hpp"

namespace sandtable::app {

/// One wood, marsh, mass of rocks or belt of stakes: a circle, or a polygon if it has corners.
struct GroundPatch {
    glm::vec2 centre{};
    float radius = 0;
    std::vector<glm::vec2> corners = {};
    /// The way that its stakes lean or its furrows run, in radians.
    float facing = 0;
    /// From 0 for a bog to 1 for a ploughed field.
    float ploughed = 0;

    /// The least and the greatest `dot(point, way)` of its points. `way` has length 1.
    [[nodiscard]] glm::vec2 span_along(glm::vec2 way) const;
};

/// The signed distance to the nearest of some patches, on the sample grid.
class DistanceField {
public:
    /// Distances are clamped to this, inside and outside, so that an edge only touches the cells near it.
    static constexpr float reach = 8;

    /// As the shaders take it. All but `distance` describe the nearest patch.
    struct Cell {
        /// Negative inside.
        float distance = reach;
        float facing = 0;
        float ploughed = 0;
        /// An index into `patches`.
        float patch = -1;
    };

    DistanceField() = default;
    explicit DistanceField(std::vector<GroundPatch> patches);

    [[nodiscard]] bool empty() const { return patches_.empty(); }
    [[nodiscard]] const std::vector<GroundPatch>& patches() const { return patches_; }
    /// Empty if there are no patches.
    [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
    [[nodiscard]] Cell at(int column, int row) const {
        return empty() ? Cell{} : cells_[sample_grid::index_of(column, row)];
    }
    [[nodiscard]] Cell at(glm::vec2 place) const {
        const glm::ivec2 cell = sample_grid::nearest_to(place);
        return at(cell.x, cell.y);
    }
    /// Whether the cell is on the middle line of a patch, where two edges are equally near.
    [[nodiscard]] bool is_ridge(int column, int row) const;
    /// The square metres that lie within `margin` of a patch.
    [[nodiscard]] float area(float margin) const;

private:
    void add(std::size_t index);

    std::vector<GroundPatch> patches_;
    std::vector<Cell> cells_;
};

}  // namespace sandtable::app
