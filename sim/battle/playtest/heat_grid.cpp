#include "sim/battle/playtest/heat_grid.hpp"

#include <algorithm>

namespace sandtable::playtest {
namespace {

constexpr int cells_across = heat_cells_across;
constexpr Length heat_cell_size = battle::field_half_size * 2 / cells_across;

}  // namespace

HeatCell heat_cell_at(Point place) {
    const auto step_of = [](Length coordinate) {
        return std::clamp((coordinate + battle::field_half_size).count / heat_cell_size.count, 0, cells_across - 1);
    };
    return static_cast<HeatCell>(step_of(place.y) * cells_across + step_of(place.x));
}

Point centre_of(HeatCell cell) {
    const auto coordinate_of = [](int step) {
        return heat_cell_size * step + heat_cell_size / 2 - battle::field_half_size;
    };
    return {coordinate_of(cell % cells_across), coordinate_of(cell / cells_across)};
}

}  // namespace sandtable::playtest
