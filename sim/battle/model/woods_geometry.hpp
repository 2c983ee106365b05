#pragma once

#include <utility>
#include <vector>

#include "sim/battle/model/area_set.hpp"
#include "sim/battle/model/rulebook.hpp"

namespace sandtable::battle {

/// The woods of a map, with the tests for lines of sight through them.
class WoodsGeometry {
public:
    explicit WoodsGeometry(std::vector<Area> woods) : woods_(std::move(woods)) {}

    [[nodiscard]] const AreaSet& shapes() const { return woods_; }
    [[nodiscard]] bool covers(Point point) const { return woods_.covers(point); }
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
    /// As `along`, but may stop counting once the length is over `enough`.
    [[nodiscard]] Length along_up_to(const Segment& line, Length enough, std::size_t& last_met) const;

    AreaSet woods_;
};

}  // namespace sandtable::battle
