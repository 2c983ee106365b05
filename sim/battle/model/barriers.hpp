#pragma once

#include <optional>

#include "sim/battle/model/river_geometry.hpp"
#include "sim/battle/model/rock_geometry.hpp"

namespace sandtable::battle {

/// The ground where a regiment's centre cannot be: deep water, rocks, and a strip of `bank_width` round both.
class Barriers {
public:
    explicit Barriers(const Terrain& terrain) : rivers_(terrain.rivers), rocks_(terrain.rocks) {}

    [[nodiscard]] const RiverGeometry& rivers() const { return rivers_; }
    [[nodiscard]] const RockGeometry& rocks() const { return rocks_; }

    [[nodiscard]] bool is_impassable(Point point, Length margin = 0_m) const {
        return rivers_.is_impassable(point, margin) || (!rocks_.empty() && rocks_.is_impassable(point, margin));
    }
    /// `point`, moved straight out of any barrier that contains it. Empty if the barriers leave no room there.
    [[nodiscard]] std::optional<Point> pushed_out(Point point) const;

    /// Whether the line crosses rocks or the centre line of deep water. Less exact than `can_march`, and quicker.
    [[nodiscard]] bool lie_across(const Segment& line) const {
        return rivers_.crosses_deep_water(line) || (!rocks_.empty() && rocks_.shapes().meets(line));
    }
    /// Whether a regiment can march along the line. The line must keep `route_clearance` from each barrier, unless it
    /// starts or ends closer than that.
    [[nodiscard]] bool can_march(const Segment& line) const {
        return rivers_.can_march(line) && (rocks_.empty() || rocks_.can_march(line));
    }
    /// Whether the line goes further than `depth` into any barrier.
    [[nodiscard]] bool are_entered_by(const Segment& line, Length depth) const {
        return rivers_.enters_barrier(line, depth) || (!rocks_.empty() && rocks_.enters(line, depth));
    }

private:
    RiverGeometry rivers_;
    RockGeometry rocks_;
};

}  // namespace sandtable::battle
