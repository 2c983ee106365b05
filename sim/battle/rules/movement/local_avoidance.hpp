#pragma once

#include <optional>
#include <vector>

#include "sim/battle/rules/battle_state.hpp"

namespace sandtable::battle {

/// The regiments that a marching one can see around it, and the ways past them. `side` is 1 for left and -1 for right.
class LocalAvoidance {
public:
    /// What stands on the straight line to the next waypoint.
    struct Obstruction {
        /// To the first regiment of any kind.
        Length distance;
        /// The first that cannot be filed through, if there is one.
        const Regiment* solid = nullptr;
    };

    LocalAvoidance(const Battle& battle, const Regiment& regiment);

    [[nodiscard]] std::optional<Obstruction> obstruction_from(Point from) const;
    /// The smallest turn off the straight line that leads past the hindrance.
    [[nodiscard]] std::optional<AngleDelta> least_swerve(Point from, const Obstruction& obstruction, int side) const;
    /// How far it must go round before the straight line is clear. Empty if that side is a dead end, or
    /// is sure to be longer than `to_beat`.
    [[nodiscard]] std::optional<Length> detour_length(int side, std::optional<Length> to_beat = std::nullopt) const;

private:
    struct Obstacle {
        const Regiment* regiment = nullptr;
        bool solid = false;
        Length margin;
        Point centre;
        /// From its centre, with the margin.
        Length radius;
        /// Whether it is in the way at all, once a line has led near enough to ask.
        mutable std::optional<bool> counts = std::nullopt;
    };
    struct Run {
        Length length;
        /// Null if it gets that far unhindered.
        const Regiment* stopped_by = nullptr;
    };

    [[nodiscard]] bool is_in_the_way(const Regiment& other) const;
    [[nodiscard]] Box formation_at(Pose pose) const;
    /// Straight ahead for `length`, or until it meets its quarry or an obstacle.
    [[nodiscard]] Run run_from(Pose pose, Length length, bool solid_only) const;
    /// How much of `length` it goes before it meets the obstacle, or its quarry.
    [[nodiscard]] Length run_past(const Obstacle& obstacle, const Box& mover, Length length) const;
    [[nodiscard]] Length run_to_target(const Box& mover, Length length) const;
    [[nodiscard]] bool meets_an_obstacle(const Box& mover, Length length) const;
    [[nodiscard]] bool grazes_target(Pose pose, Length length) const;
    [[nodiscard]] std::optional<AngleDelta> rough_swerve(Pose straight, const Obstruction& obstruction, int side,
                                                         AngleDelta step) const;
    [[nodiscard]] bool is_open(Pose straight, const Obstruction& obstruction, AngleDelta swerve) const;

    const RiverGeometry* rivers_;
    const Regiment* regiment_;
    const Regiment* melee_target_;
    Point waypoint_;
    std::vector<Obstacle> obstacles_;
    /// The one that barred the last way, and so is likeliest to bar the next.
    mutable std::size_t last_met_ = 0;
};

}  // namespace sandtable::battle
