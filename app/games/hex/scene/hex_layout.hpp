#pragma once

#include <optional>

#include "app/input/coordinates.hpp"
#include "sim/hex/model/grid.hpp"

namespace sandtable::app {

/// Where a board's hexes lie on the table. q runs east, and r south-east.
class HexLayout {
public:
    explicit HexLayout(const hex::Grid& grid);

    [[nodiscard]] const hex::Grid& grid() const { return *grid_; }
    /// From a hex's centre to a corner, in metres.
    [[nodiscard]] float size() const { return size_; }
    /// From a hex's centre to the next one's.
    [[nodiscard]] float pitch() const { return size_ * std::numbers::sqrt3_v<float>; }

    [[nodiscard]] glm::vec2 place_of(glm::vec2 axial) const;
    [[nodiscard]] glm::vec2 centre_of(hex::Cell cell) const;
    /// Empty off the board.
    [[nodiscard]] std::optional<hex::Cell> cell_at(glm::vec2 place) const;
    /// The neighbour that an arrow key moves to, or the same cell at the board's edge. `way` is in table coordinates.
    [[nodiscard]] hex::Cell step_from(hex::Cell cell, glm::vec2 way) const;
    /// The cell nearest to the centre of `cells`, which must not be empty.
    [[nodiscard]] hex::Cell central_cell(hex::CellSet cells) const;

private:
    const hex::Grid* grid_;
    float size_;
};

}  // namespace sandtable::app
