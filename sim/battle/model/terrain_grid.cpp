#include "sim/battle/model/terrain_grid.hpp"

namespace sandtable::battle {
namespace {

/// The distance from a cell's centre to its corners, rounded up.
constexpr Length half_diagonal = 150_cm;

bool overlaps_cell(const Circle& circle, Point centre) {
    return within(circle.centre, centre, circle.radius + half_diagonal);
}

bool contains_cell(const Circle& circle, Point centre) {
    return circle.radius > half_diagonal && within(circle.centre, centre, circle.radius - half_diagonal);
}

}  // namespace

template <class Mark>
void TerrainGrid::for_each_cell(const Aabb& extent, Mark mark) {
    const auto middle_of = [](std::size_t line) {
        return Length{(static_cast<int>(line) - int{lines / 2}) * (1 << shift) + (1 << shift) / 2};
    };
    const std::size_t west = std::max(line_of(extent.low.x), std::size_t{1});
    const std::size_t east = std::min(line_of(extent.high.x), lines - 2);
    const std::size_t north = std::min(line_of(extent.high.y), lines - 2);
    for (std::size_t row = std::max(line_of(extent.low.y), std::size_t{1}); row <= north; ++row) {
        for (std::size_t column = west; column <= east; ++column)
            mark(cells_[row * lines + column], Point{middle_of(column), middle_of(row)});
    }
}

TerrainGrid::TerrainGrid(const Terrain& terrain, const Barriers& barriers)
    : cells_(lines * lines, {.some_hill = true,
                             .some_woods = true,
                             .some_barrier = true,
                             .some_ford = true,
                             .some_marsh = true,
                             .some_stakes = true}) {
    for_each_cell(Aabb::of(Point{}, field_half_size * 2), [](TerrainCell& cell, Point /*centre*/) { cell = {}; });
    for (const Hill& hill : terrain.hills) {
        for_each_cell(Aabb::of(hill.area.centre, hill.area.radius), [&](TerrainCell& cell, Point centre) {
            if (overlaps_cell(hill.area, centre)) cell.some_hill = true;
            if (contains_cell(hill.area, centre)) cell.all_hill = true;
        });
    }
    for (const Area& wood : terrain.woods) {
        for_each_cell(wood.extent(), [&](TerrainCell& cell, Point centre) {
            const Length gap = wood.signed_distance(centre);
            if (gap <= half_diagonal) cell.some_woods = true;
            if (gap < -half_diagonal) cell.all_woods = true;
        });
    }
    for (const Area& marsh : terrain.marshes) {
        for_each_cell(marsh.extent(), [&](TerrainCell& cell, Point centre) {
            cell.some_marsh = cell.some_marsh || marsh.signed_distance(centre) <= half_diagonal;
        });
    }
    for (const Stakes& stakes : terrain.stakes) {
        for_each_cell(stakes.area.extent(), [&](TerrainCell& cell, Point centre) {
            cell.some_stakes = cell.some_stakes || stakes.area.signed_distance(centre) <= half_diagonal;
        });
    }
    for (const Area& rock : terrain.rocks) {
        constexpr Point strip{bank_width, bank_width};
        for_each_cell({rock.extent().low - strip, rock.extent().high + strip}, [&](TerrainCell& cell, Point centre) {
            cell.some_barrier = cell.some_barrier || rock.signed_distance(centre) <= bank_width + half_diagonal;
        });
    }
    mark_rivers(barriers.rivers());
}

void TerrainGrid::mark_rivers(const RiverGeometry& rivers) {
    for (const Capsule& barrier : rivers.barriers()) {
        for_each_cell(barrier.extent(), [&](TerrainCell& cell, Point centre) {
            if (barrier.covers(centre, half_diagonal)) cell.some_barrier = true;
        });
    }
    for (const FordGeometry& ford : rivers.fords()) {
        for (const Capsule& shallows : ford.shallows) {
            for_each_cell(shallows.extent(), [&](TerrainCell& cell, Point centre) {
                if (shallows.covers(centre, half_diagonal)) cell.some_ford = true;
            });
        }
    }
}

}  // namespace sandtable::battle
