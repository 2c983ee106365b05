#pragma once

#include "sim/battle/model/terrain.hpp"

namespace sandtable::content {

/// A rotation about the centre by a number of seats. Seats are evenly spaced, so a map that is unchanged by it is fair.
struct SeatRotation {
    std::size_t steps = 0;
    std::size_t seats = 2;

    [[nodiscard]] Angle operator()(Angle angle) const { return angle + static_cast<AngleDelta>(65536 * steps / seats); }
    /// Exact for two seats and four, and to the millimetre for three.
    [[nodiscard]] Point operator()(Point point) const;
    [[nodiscard]] Circle operator()(Circle circle) const { return {(*this)(circle.centre), circle.radius}; }
    [[nodiscard]] battle::Hill operator()(const battle::Hill& hill) const { return {(*this)(hill.area), hill.height}; }
    [[nodiscard]] battle::River operator()(battle::River river) const;
    [[nodiscard]] battle::Area operator()(battle::Area area) const;
    [[nodiscard]] battle::Stakes operator()(const battle::Stakes& stakes) const {
        return {(*this)(stakes.area), (*this)(stakes.facing)};
    }
};

/// Whether two points are equal, allowing for rounding by hand in a map file.
[[nodiscard]] inline bool coincide(Point a, Point b) {
    return within(a, b, 75_cm);
}
/// Whether two rivers follow the same points, in either direction.
[[nodiscard]] bool coincide(const battle::River& a, const battle::River& b);
/// Whether two areas are the same circle, or have the same corners from any start and in either winding.
[[nodiscard]] bool coincide(const battle::Area& a, const battle::Area& b);

/// Adds the rotated copies of its features that the terrain lacks.
[[nodiscard]] battle::Terrain mirrored(battle::Terrain terrain, std::size_t seats);

}  // namespace sandtable::content
