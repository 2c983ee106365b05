#pragma once

#include <optional>
#include <vector>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// Finds the swerves and detours that take a marching regiment past the visible regiments around it. `side` is 1 for
/// left and -1 for right.
class LocalAvoidance {
public:
    /// What stands on the straight line to the next waypoint.
    struct Obstruction {
        /// The distance to the first regiment of any kind.
        Length distance;
        const Regiment* first = nullptr;
        /// The first regiment that cannot be passed through, if there is one.
        const Regiment* solid = nullptr;
    };

    LocalAvoidance(const Battle& battle, const Regiment& regiment);

    [[nodiscard]] std::optional<Obstruction> obstruction_from(Point from) const;
    /// The smallest turn off the straight line that leads past the obstruction.
    [[nodiscard]] std::optional<AngleDelta> least_swerve(Point from, const Obstruction& obstruction, int side) const;
    /// The length of the way to the waypoint, going round on that side until the straight line is clear. Empty if that
    /// side is a dead end, or is sure to be longer than `to_beat`.
    [[nodiscard]] std::optional<Length> detour_length(int side, std::optional<Length> to_beat = std::nullopt) const;

private:
    struct Obstacle {
        const Regiment* regiment = nullptr;
        bool solid = false;
        Length margin;
        Point centre;
        /// The bounding radius, including the margin.
        Length radius;
        /// Caches `is_in_the_way`, which is computed only once a line passes near enough.
        mutable std::optional<bool> counts = std::nullopt;
    };
    struct Run {
        Length length;
        /// Null if nothing stopped the run.
        const Regiment* stopped_by = nullptr;
    };

    [[nodiscard]] bool is_in_the_way(const Regiment& other) const;
    [[nodiscard]] Box formation_at(Pose pose) const;
    /// Moves straight ahead for `length`, or until the regiment meets its melee target or an obstacle.
    [[nodiscard]] Run run_from(Pose pose, Length length, bool solid_only) const;
    /// How much of `length` the mover covers before it meets the obstacle, or its melee target.
    [[nodiscard]] Length run_past(const Obstacle& obstacle, const Box& mover, Length length) const;
    [[nodiscard]] Length run_to_target(const Box& mover, Length length) const;
    [[nodiscard]] bool meets_an_obstacle(const Box& mover, Length length) const;
    [[nodiscard]] bool grazes_target(Pose pose, Length length) const;
    [[nodiscard]] std::optional<AngleDelta> rough_swerve(Pose straight, const Obstruction& obstruction, int side,
                                                         AngleDelta step) const;
    [[nodiscard]] bool is_open(Pose straight, const Obstruction& obstruction, AngleDelta swerve) const;

    const Barriers* barriers_;
    const Regiment* regiment_;
    const Regiment* melee_target_;
    Point waypoint_;
    std::vector<Obstacle> obstacles_;
    /// The obstacle that blocked the last line. It is tested first, because it is the likeliest to block the next.
    mutable std::size_t last_met_ = 0;
};

}  // namespace sandtable::battle
