#pragma once

#include <vector>

#include <glm/geometric.hpp>

#include "app/scene/sample_grid.hpp"

namespace sandtable::app {

/// The cells of the sample grid that scenery already stands on, so that more can be placed in the gaps.
class CoverageMask {
public:
    [[nodiscard]] bool covers(int column, int row) const { return covered_[sample_grid::index_of(column, row)]; }

    void cover(glm::vec2 centre, float radius) {
        const glm::ivec2 low = sample_grid::nearest_to(centre - radius);
        const glm::ivec2 high = sample_grid::nearest_to(centre + radius);
        for (int row = low.y; row <= high.y; ++row) {
            for (int column = low.x; column <= high.x; ++column) {
                if (glm::distance(sample_grid::place_of(column, row), centre) <= radius)
                    covered_[sample_grid::index_of(column, row)] = true;
            }
        }
    }

private:
    std::vector<bool> covered_ = std::vector<bool>(sample_grid::count);
};

}  // namespace sandtable::app
