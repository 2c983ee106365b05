#include "sim/battle/model/ground_regions.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

constexpr Length region_cell = 1_m;
/// Half a cell's diagonal, and the depth to which a route may graze a barrier. A cell is blocked only if its centre
/// lies further inside a barrier than this, so that no route touches the cell.
constexpr Length blocked_cell_depth = 90_cm;

}  // namespace

GroundRegions::GroundRegions(const Barriers& barriers, Length half_size)
    : half_size_(half_size), lines_(line_of(half_size) + 2), cells_(lines_ * lines_, blocked) {
    for (std::size_t row = 1; row + 1 < lines_; ++row) std::fill_n(&cells_[row * lines_ + 1], lines_ - 2, unfilled);
    for (const Capsule& barrier : barriers.rivers().barriers()) mark_blocked(barrier);
    // The inside of a polygon becomes a region of its own.
    for (const Capsule& outline : barriers.rocks().outlines()) mark_blocked(outline);
    Region last = unfilled;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
        if (cells_[cell] == unfilled) flood_fill(cell, ++last);
    }
}

std::size_t GroundRegions::line_of(Length coordinate) const {
    const Length from_the_edge = std::clamp(coordinate, -half_size_, half_size_) + half_size_;
    return static_cast<std::size_t>(from_the_edge.count / region_cell.count) + 1;
}

void GroundRegions::mark_blocked(const Capsule& barrier) {
    const auto middle_of = [&](std::size_t line) {
        return region_cell * static_cast<int>(line) - region_cell / 2 - half_size_;
    };
    const Capsule deepest(barrier.axis, barrier.radius - blocked_cell_depth);
    const auto [low, high] = deepest.extent();
    for (std::size_t row = line_of(low.y); row <= line_of(high.y); ++row) {
        for (std::size_t column = line_of(low.x); column <= line_of(high.x); ++column) {
            if (deepest.covers({middle_of(column), middle_of(row)})) cells_[row * lines_ + column] = blocked;
        }
    }
}

void GroundRegions::flood_fill(std::size_t start, Region region) {
    cells_[start] = region;
    for (std::vector<std::size_t> open{start}; !open.empty();) {
        const std::size_t cell = open.back();
        open.pop_back();
        for (const std::size_t next : {cell - 1, cell + 1, cell - lines_, cell + lines_}) {
            if (cells_[next] != unfilled) continue;
            cells_[next] = region;
            open.push_back(next);
        }
    }
}

int GroundRegions::size_of_region_at(Point point) const {
    return region_at(point) == blocked ? 0 : static_cast<int>(std::ranges::count(cells_, region_at(point)));
}

bool GroundRegions::may_connect(Point from, Point to) const {
    if (std::max({abs(from.x), abs(from.y), abs(to.x), abs(to.y)}) > half_size_) return true;
    return region_at(from) != blocked && region_at(from) == region_at(to);
}

}  // namespace sandtable::battle
