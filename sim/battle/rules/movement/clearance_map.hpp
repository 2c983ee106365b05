#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Where a regiment's centre can go while it keeps one facing: clear of the river, and of the regiments in sight that
/// it cannot file through.
class ClearanceMap {
public:
    ClearanceMap(const Battle& battle, const Regiment& regiment, Angle facing);

    /// Whether it could stand there, if it came up to `squeeze` nearer to others than it likes.
    [[nodiscard]] bool has_room_at(Point point, Length squeeze = 0_m) const;
    /// An end that is too near another regiment is no bar, if the leg goes no nearer.
    [[nodiscard]] bool is_clear(const Segment& leg) const;
    /// The places at which a shortest way can turn.
    [[nodiscard]] std::vector<Point> corners() const;

private:
    /// The strip within `reach` of an obstacle's centre along `axis`.
    struct Slab {
        Direction axis;
        Length reach;
    };
    /// The centre is too near where it lies in all four slabs.
    struct Obstacle {
        Box formation;
        Length margin;
        std::array<Slab, 4> slabs;
        /// Round all that it covers.
        Aabb extent;

        [[nodiscard]] bool covers(Point point, Length squeeze) const;
        [[nodiscard]] bool bars(const Segment& leg) const;
        [[nodiscard]] bool is_left_by(const Segment& leg) const;
    };

    const Battlefield* field_;
    Box mover_;
    std::vector<Obstacle> obstacles_;
};

}  // namespace sandtable::battle
