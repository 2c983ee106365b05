#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "sim/battle/model/barriers.hpp"

namespace sandtable::battle {

/// Which kinds of terrain cover all or part of one grid cell. Most cells touch no feature's edge, and need no exact
/// test.
struct TerrainCell {
    bool all_hill : 1 = false;
    bool some_hill : 1 = false;
    bool all_woods : 1 = false;
    bool some_woods : 1 = false;
    bool some_barrier : 1 = false;
    bool some_ford : 1 = false;
    bool some_marsh : 1 = false;
    bool some_stakes : 1 = false;
};

/// A coarse grid over the field that answers most terrain queries without exact geometry.
class TerrainGrid {
public:
    TerrainGrid(const Terrain& terrain, const Barriers& barriers);

    [[nodiscard]] TerrainCell at(Point point) const { return cells_[line_of(point.y) * lines + line_of(point.x)]; }

private:
    /// Cells are about 2 m across. The border cells stand for everything beyond the grid, so they may contain anything.
    static constexpr int shift = 11;
    static constexpr std::size_t lines = 84;

    [[nodiscard]] static std::size_t line_of(Length coordinate) {
        return static_cast<std::size_t>(std::clamp((coordinate.count >> shift) + int{lines / 2}, 0, int{lines - 1}));
    }
    /// Calls `mark` with each cell that overlaps the extent, and that cell's centre.
    template <class Mark>
    void for_each_cell(const Aabb& extent, Mark mark);
    void mark_rivers(const RiverGeometry& rivers);

    std::vector<TerrainCell> cells_;
};

}  // namespace sandtable::battle
