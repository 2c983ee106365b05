#include "sim/hex/model/grid.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

namespace sandtable::hex {

std::string Hex::text() const {
    return fmt::format("({}, {})", q, r);
}

int distance(Hex one, Hex other) {
    const int q = one.q - other.q;
    const int r = one.r - other.r;
    return std::max({std::abs(q), std::abs(r), std::abs(q + r)});
}

Grid::Grid(int radius) : radius_(radius) {
    for (int q = -radius; q <= radius; ++q) {
        for (int r = std::max(-radius, -radius - q); r <= std::min(radius, radius - q); ++r) {
            all_.add(hexes_.size());
            hexes_.push_back({q, r});
        }
    }
    for (const Cell cell : all_) {
        for (const Cell other : all_) {
            if (distance(hexes_[cell], hexes_[other]) == 1) neighbours_[cell].add(other);
        }
    }
}

const Grid& Grid::of_radius(int radius) {
    static const std::array<Grid, max_radius> grids{Grid(1), Grid(2), Grid(3), Grid(4)};
    return grids.at(static_cast<std::size_t>(radius - 1));
}

std::optional<Cell> Grid::cell(Hex hex) const {
    const auto found = std::ranges::find(hexes_, hex);
    return found == hexes_.end() ? std::nullopt : std::optional(static_cast<Cell>(found - hexes_.begin()));
}

CellSet Grid::around(CellSet cells) const {
    CellSet near;
    for (const Cell cell : cells) near = near | neighbours_[cell];
    return near - cells;
}

}  // namespace sandtable::hex
