#pragma once

#include <array>
#include <optional>
#include <vector>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Whether a path goes round the friends that are standing still, or through them.
enum class StandingFriends : std::uint8_t { avoided, ignored };

/// Where a regiment's centre can go while the regiment keeps one facing: clear of barriers, and of the visible
/// regiments that it cannot pass through.
class ClearanceMap {
public:
    ClearanceMap(const Battle& battle, const Regiment& regiment, Angle facing, StandingFriends friends);

    /// Whether the regiment can stand at `point`, with its margins to other regiments reduced by `squeeze`.
    /// Those to its friends are reduced by `squeeze_of_friends` instead, if that is given.
    [[nodiscard]] bool has_room_at(Point point, Length squeeze = 0_m,
                                   std::optional<Length> squeeze_of_friends = std::nullopt) const;
    /// A leg may start or end too near another regiment, as long as the rest of the leg goes no nearer.
    [[nodiscard]] bool is_clear(const Segment& leg) const;
    /// The points at which a shortest path can turn.
    [[nodiscard]] std::vector<Point> corners() const;

private:
    /// The strip within `reach` of an obstacle's centre along `axis`.
    struct Slab {
        Direction axis;
        Length reach;
    };
    /// One regiment to avoid. A point is too near it if the point lies in all four slabs.
    struct Obstacle {
        Box formation;
        Length margin;
        bool is_friend = false;
        std::array<Slab, 4> slabs;
        /// The bounding box of all that the obstacle covers.
        Aabb extent;

        [[nodiscard]] bool covers(Point point, Length squeeze) const;
        [[nodiscard]] bool bars(const Segment& leg) const;
        [[nodiscard]] bool is_left_by(const Segment& leg) const;
    };

    template <class Test>
    [[nodiscard]] bool any_obstacle_in(const Aabb& bounds, Test test) const;
    void add_corners_of_fords(std::vector<Point>& corners) const;

    const Battlefield* field_;
    Box mover_;
    std::vector<Obstacle> obstacles_;
    /// The obstacle that was last in the way. It is tested first, because it is the likeliest to be in the way again.
    mutable std::ptrdiff_t last_met_ = 0;
};

}  // namespace sandtable::battle
