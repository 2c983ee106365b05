#include "app/games/hex/scene/hex_layout.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

namespace sandtable::app {
namespace {

constexpr float board_width = 148;

}  // namespace

HexLayout::HexLayout(const hex::Grid& grid)
    : grid_(&grid), size_(board_width / std::numbers::sqrt3_v<float> / static_cast<float>(2 * grid.radius() + 1)) {}

glm::vec2 HexLayout::place_of(glm::vec2 axial) const {
    return {(axial.x + axial.y / 2) * pitch(), -1.5F * axial.y * size_};
}

glm::vec2 HexLayout::centre_of(hex::Cell cell) const {
    return place_of(glm::vec2(grid_->hex(cell).q, grid_->hex(cell).r));
}

std::optional<hex::Cell> HexLayout::cell_at(glm::vec2 place) const {
    const float r = -place.y / (1.5F * size_);
    const float q = place.x / pitch() - r / 2;
    // Cube coordinates sum to zero, so the one with the largest rounding error is derived from the other two.
    const glm::vec3 exact(q, r, -q - r);
    glm::vec3 whole = glm::round(exact);
    const glm::vec3 error = glm::abs(whole - exact);
    if (error.x > error.y && error.x > error.z) {
        whole.x = -whole.y - whole.z;
    } else if (error.y > error.z) {
        whole.y = -whole.x - whole.z;
    }
    return grid_->cell({static_cast<int>(whole.x), static_cast<int>(whole.y)});
}

hex::Cell HexLayout::step_from(hex::Cell cell, glm::vec2 way) const {
    // Up and down each have two neighbours. Preferring east and west on alternate rows keeps the cursor in one column,
    // in both directions.
    const glm::vec2 wanted = way + glm::vec2(grid_->hex(cell).r % 2 == 0 ? 0.02F : -0.02F, 0);
    hex::Cell best = cell;
    float closest = 0.6F;
    for (const hex::Cell other : grid_->neighbours(cell)) {
        const float closeness = glm::dot(wanted, centre_of(other) - centre_of(cell)) / pitch();
        if (closeness > closest) best = other;
        closest = std::max(closest, closeness);
    }
    return best;
}

hex::Cell HexLayout::central_cell(hex::CellSet cells) const {
    glm::vec2 middle{};
    for (const hex::Cell cell : cells) middle += centre_of(cell) / static_cast<float>(cells.count());
    hex::Cell best = *cells;
    for (const hex::Cell cell : cells) {
        if (glm::distance(centre_of(cell), middle) < glm::distance(centre_of(best), middle) - 0.01F) best = cell;
    }
    return best;
}

}  // namespace sandtable::app
