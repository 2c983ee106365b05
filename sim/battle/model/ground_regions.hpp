#pragma once

#include <cstdint>
#include <vector>

#include "sim/battle/model/barriers.hpp"

namespace sandtable::battle {

/// The parts into which barriers divide the field, from a flood fill of a grid. It spares a search for a route that
/// does not exist, which would have to try every corner.
class GroundRegions {
public:
    /// Covers the square that reaches `half_size` from the centre of the field.
    GroundRegions(const Barriers& barriers, Length half_size);

    /// False only if no route joins the points. It errs towards true at a narrow gap, and for a point outside its
    /// square.
    [[nodiscard]] bool may_connect(Point from, Point to) const;
    /// About how many square metres can be reached from the point.
    [[nodiscard]] int size_of_region_at(Point point) const;

private:
    using Region = std::uint16_t;
    static constexpr Region blocked = 0;
    static constexpr Region unfilled = 1;

    [[nodiscard]] std::size_t line_of(Length coordinate) const;
    [[nodiscard]] Region region_at(Point point) const { return cells_[line_of(point.y) * lines_ + line_of(point.x)]; }
    void mark_blocked(const Capsule& barrier);
    void flood_fill(std::size_t start, Region region);

    Length half_size_;
    /// Includes a blocked border, so that the flood fill needs no bounds checks.
    std::size_t lines_;
    std::vector<Region> cells_;
};

}  // namespace sandtable::battle
