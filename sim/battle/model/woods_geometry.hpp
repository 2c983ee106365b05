#pragma once

#include <vector>

#include "sim/battle/model/rulebook.hpp"
#include "sim/core/aabb_index.hpp"

namespace sandtable::battle {

/// The woods of a map, and what they hide.
class WoodsGeometry {
public:
    explicit WoodsGeometry(std::vector<Circle> woods);

    [[nodiscard]] bool covers(Point point) const {
        return index_.any_near(Aabb::of(point),
                               [&](std::size_t i) { return within(woods_[i].centre, point, woods_[i].radius); });
    }
    /// How much of the line runs through woods. Where woods overlap, it counts once.
    [[nodiscard]] Length along(const Segment& line) const;
    /// How far `eye` sees in one direction, if that is less than `range`.
    [[nodiscard]] Length sight_along(Point eye, Direction direction, Length range) const;
    /// Whether woods leave the line open. Range is a separate question.
    [[nodiscard]] bool line_is_open(Point eye, Point target) const;
    /// The same, and quicker where the wood numbered `wood_hint` blocks it alone. It leaves there any wood that does.
    [[nodiscard]] bool line_is_open(Point eye, Point target, std::size_t& wood_hint) const;

private:
    /// The parts of the line that lie in each wood.
    [[nodiscard]] std::vector<Interval> intervals_along(const Segment& line) const;
    /// As `along`, but it may stop counting at any length over `enough`.
    [[nodiscard]] Length along_up_to(const Segment& line, Length enough, std::size_t& last_met) const;

    std::vector<Circle> woods_;
    AabbIndex index_;
};

}  // namespace sandtable::battle
