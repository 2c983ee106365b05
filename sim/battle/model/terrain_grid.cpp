#include "sim/battle/model/terrain_grid.hpp"

namespace sandtable::battle {
namespace {

/// From the centre of a square to its corners, and a little more.
constexpr Length half_diagonal = 150_cm;

bool meets_square(const Circle& circle, Point centre) {
    return within(circle.centre, centre, circle.radius + half_diagonal);
}

bool holds_square(const Circle& circle, Point centre) {
    return circle.radius > half_diagonal && within(circle.centre, centre, circle.radius - half_diagonal);
}

}  // namespace

template <class Mark>
void TerrainGrid::survey(const Aabb& extent, Mark mark) {
    const auto middle_of = [](std::size_t line) {
        return Length{(static_cast<int>(line) - int{lines / 2}) * (1 << shift) + (1 << shift) / 2};
    };
    const std::size_t west = std::max(line_of(extent.low.x), std::size_t{1});
    const std::size_t east = std::min(line_of(extent.high.x), lines - 2);
    const std::size_t north = std::min(line_of(extent.high.y), lines - 2);
    for (std::size_t row = std::max(line_of(extent.low.y), std::size_t{1}); row <= north; ++row) {
        for (std::size_t column = west; column <= east; ++column)
            mark(squares_[row * lines + column], Point{middle_of(column), middle_of(row)});
    }
}

TerrainGrid::TerrainGrid(const Terrain& terrain, const RiverGeometry& waters)
    : squares_(lines * lines, {.some_hill = true, .some_woods = true, .some_barrier = true, .some_ford = true}) {
    survey(Aabb::of(Point{}, field_half_size * 2), [](TerrainCell& square, Point /*centre*/) { square = {}; });
    for (const Hill& hill : terrain.hills) {
        survey(Aabb::of(hill.area.centre, hill.area.radius), [&](TerrainCell& square, Point centre) {
            if (meets_square(hill.area, centre)) square.some_hill = true;
            if (holds_square(hill.area, centre)) square.all_hill = true;
        });
    }
    for (const Circle& wood : terrain.woods) {
        survey(Aabb::of(wood.centre, wood.radius), [&](TerrainCell& square, Point centre) {
            if (meets_square(wood, centre)) square.some_woods = true;
            if (holds_square(wood, centre)) square.all_woods = true;
        });
    }
    for (const Capsule& barrier : waters.barriers()) {
        survey(barrier.extent(), [&](TerrainCell& square, Point centre) {
            if (barrier.covers(centre, half_diagonal)) square.some_barrier = true;
        });
    }
    for (const FordGeometry& ford : waters.fords()) {
        for (const Capsule& shallows : ford.shallows) {
            survey(shallows.extent(), [&](TerrainCell& square, Point centre) {
                if (shallows.covers(centre, half_diagonal)) square.some_ford = true;
            });
        }
    }
}

}  // namespace sandtable::battle
