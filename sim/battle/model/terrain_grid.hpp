#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "sim/battle/model/river_geometry.hpp"

namespace sandtable::battle {

/// What is known of a whole square of the field at a glance. Most lie clear of every edge, and need no closer look.
struct TerrainCell {
    bool all_hill : 1 = false;
    bool some_hill : 1 = false;
    bool all_woods : 1 = false;
    bool some_woods : 1 = false;
    bool some_barrier : 1 = false;
    bool some_ford : 1 = false;
};

class TerrainGrid {
public:
    TerrainGrid(const Terrain& terrain, const RiverGeometry& rivers);

    [[nodiscard]] TerrainCell at(Point point) const { return cells_[line_of(point.y) * lines + line_of(point.x)]; }

private:
    /// Squares are about 2 m across. Those round the rim stand for all that lies beyond, and may hold anything.
    static constexpr int shift = 11;
    static constexpr std::size_t lines = 84;

    [[nodiscard]] static std::size_t line_of(Length coordinate) {
        return static_cast<std::size_t>(std::clamp((coordinate.count >> shift) + int{lines / 2}, 0, int{lines - 1}));
    }
    /// Calls `mark` with each square that meets the extent, and its centre.
    template <class Mark>
    void for_each_cell(const Aabb& extent, Mark mark);

    std::vector<TerrainCell> cells_;
};

}  // namespace sandtable::battle
