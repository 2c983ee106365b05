#include "sim/core/sweep.hpp"

#include <algorithm>
#include <cstdlib>

namespace sandtable {

std::optional<Length> run_before_touching(const Box& mover, const Box& obstacle, Length margin) {
    // Slower than this along an axis counts as not moving along it, which also keeps the quotients in range.
    constexpr int standstill = Direction::one / 1000;
    Length enters = 0_m;
    Length leaves = 1000_m;
    for (const Direction axis : {mover.forward.left(), mover.forward, obstacle.forward, obstacle.forward.left()}) {
        const int rate = alignment(mover.forward, axis);
        const Length offset = along(obstacle.centre - mover.centre, rate < 0 ? -axis : axis);
        const Length reach = mover.reach(axis) + obstacle.reach(axis) + margin;
        if (std::abs(rate) <= standstill) {
            if (abs(offset) >= reach) return std::nullopt;
            continue;
        }
        enters = std::max(enters, scaled(offset - reach, Direction::one, std::abs(rate)));
        leaves = std::min(leaves, scaled(offset + reach, Direction::one, std::abs(rate)));
        if (enters >= leaves) return std::nullopt;
    }
    return enters;
}

}  // namespace sandtable
