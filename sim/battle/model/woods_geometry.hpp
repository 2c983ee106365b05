#pragma once

#include <vector>

#include "sim/battle/model/rulebook.hpp"
#include "sim/core/aabb_index.hpp"

namespace sandtable::battle {

/// The woods of a map, with the tests for lines of sight through them.
class WoodsGeometry {
public:
    explicit WoodsGeometry(std::vector<Circle> woods);

    [[nodiscard]] bool covers(Point point) const {
        return index_.any_near(Aabb::of(point),
                               [&](std::size_t i) { return within(woods_[i].centre, point, woods_[i].radius); });
    }
    /// How much of the line runs through woods. Ground where woods overlap counts once.
    [[nodiscard]] Length along(const Segment& line) const;
    /// How far `eye` sees in one direction, up to `range`.
    [[nodiscard]] Length sight_along(Point eye, Direction direction, Length range) const;
    /// Whether the line of sight is not blocked by woods. Range is not checked.
    [[nodiscard]] bool line_is_open(Point eye, Point target) const;
    /// The same, but tries the wood with index `wood_hint` first, which is quicker if that wood alone blocks the line.
    /// Sets `wood_hint` to any wood that does.
    [[nodiscard]] bool line_is_open(Point eye, Point target, std::size_t& wood_hint) const;

private:
    /// The parts of the line that lie in each wood.
    [[nodiscard]] std::vector<Interval> intervals_along(const Segment& line) const;
    /// As `along`, but may stop counting once the length is over `enough`.
    [[nodiscard]] Length along_up_to(const Segment& line, Length enough, std::size_t& last_met) const;

    std::vector<Circle> woods_;
    AabbIndex index_;
};

}  // namespace sandtable::battle
