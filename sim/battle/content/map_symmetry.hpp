#pragma once

#include "sim/battle/model/terrain.hpp"

namespace sandtable::content {

/// Seats stand evenly round the centre, so what is the same after turning from one to the next is fair to all.
struct SeatRotation {
    std::size_t steps = 0;
    std::size_t seats = 2;

    [[nodiscard]] Angle operator()(Angle angle) const { return angle + static_cast<AngleDelta>(65536 * steps / seats); }
    /// Exact for two seats and four, and to the millimetre for three.
    [[nodiscard]] Point operator()(Point point) const;
    [[nodiscard]] Circle operator()(Circle circle) const { return {(*this)(circle.centre), circle.radius}; }
    [[nodiscard]] battle::Hill operator()(const battle::Hill& hill) const { return {(*this)(hill.area), hill.height}; }
    [[nodiscard]] battle::River operator()(battle::River river) const;
};

/// Near enough for one to be the other's image, in a file that people have rounded by hand.
[[nodiscard]] inline bool coincide(Point a, Point b) {
    return within(a, b, 75_cm);
}
/// Whether they run the same way, in either direction.
[[nodiscard]] bool coincide(const battle::River& a, const battle::River& b);

/// Adds whatever images of its features the terrain lacks.
[[nodiscard]] battle::Terrain mirrored(battle::Terrain terrain, std::size_t seats);

}  // namespace sandtable::content
