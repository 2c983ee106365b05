#pragma once

#include <vector>

#include "sim/battle/model/area.hpp"

namespace sandtable::battle {

/// All the areas of one kind on a map, indexed for quick queries. They may overlap.
class AreaSet {
public:
    explicit AreaSet(std::vector<Area> areas);

    [[nodiscard]] const std::vector<Area>& areas() const { return areas_; }
    [[nodiscard]] const AabbIndex& index() const { return index_; }
    [[nodiscard]] bool empty() const { return areas_.empty(); }

    [[nodiscard]] bool covers(Point point) const {
        return index_.any_near(Aabb::of(point), [&](std::size_t i) { return areas_[i].covers(point); });
    }
    /// Appends the parts of the line that lie in each area. They are unsorted, and overlap where the areas do.
    void add_intervals_along(const Segment& line, std::vector<Interval>& intervals) const;
    /// Whether any part of the line lies in an area.
    [[nodiscard]] bool meets(const Segment& line) const;
    /// How much of the line lies in the areas. Ground where they overlap counts once.
    [[nodiscard]] Length along(const Segment& line) const;

private:
    std::vector<Area> areas_;
    AabbIndex index_;
};

}  // namespace sandtable::battle
