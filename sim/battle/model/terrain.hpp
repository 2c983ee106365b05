#pragma once

#include <string>
#include <vector>

#include "sim/battle/model/area.hpp"
#include "sim/battle/model/rulebook.hpp"

namespace sandtable::battle {

/// A round hill on a map.
struct Hill {
    Circle area;
    Length height;

    friend bool operator==(const Hill&, const Hill&) = default;
};

/// A place where a river can be crossed.
struct Ford {
    Point position;
    /// Measured along the river.
    Length width;

    friend bool operator==(const Ford&, const Ford&) = default;
};

/// A river on a map, given by its centre line.
struct River {
    Length width;
    std::vector<Point> points;
    std::vector<Ford> fords;

    friend bool operator==(const River&, const River&) = default;
};

/// A belt of sharpened stakes.
struct Stakes {
    Area area;
    /// The way that the points lean, towards the enemy.
    Angle facing = Angle{} + quarter_turn;

    friend bool operator==(const Stakes&, const Stakes&) = default;
};

/// The features of a map, as its file gives them.
struct Terrain {
    std::vector<Hill> hills = {};
    std::vector<Area> woods = {};
    std::vector<River> rivers = {};
    std::vector<Area> marshes = {};
    std::vector<Area> rocks = {};
    std::vector<Stakes> stakes = {};

    [[nodiscard]] std::size_t feature_count() const {
        return hills.size() + woods.size() + rivers.size() + marshes.size() + rocks.size() + stakes.size();
    }

    [[nodiscard]] bool on_hill(Point point) const;
    [[nodiscard]] Length height_at(Point point) const;
    [[nodiscard]] Length sight_range_from(Point eye) const {
        return on_hill(eye) ? hill_sight_range : base_sight_range;
    }
    friend bool operator==(const Terrain&, const Terrain&) = default;
};

/// Fords are numbered through the map, river by river: index 0 is `ford-1`.
using FordIndex = std::size_t;
[[nodiscard]] std::string ford_id(FordIndex ford);

}  // namespace sandtable::battle
