#pragma once

#include <optional>
#include <vector>

#include "sim/battle/model/area_set.hpp"
#include "sim/battle/model/capsule.hpp"

namespace sandtable::battle {

/// The rocks of a map. A regiment's centre keeps `bank_width` from them, as it does from deep water.
class RockGeometry {
public:
    explicit RockGeometry(std::vector<Area> rocks);

    /// The rocks themselves, without the strip round them.
    [[nodiscard]] const AreaSet& shapes() const { return shapes_; }
    /// One capsule round each edge of a polygon, and one round each whole circle. With `shapes`, they cover all the
    /// impassable ground.
    [[nodiscard]] const std::vector<Capsule>& outlines() const { return outlines_; }
    [[nodiscard]] bool empty() const { return outlines_.empty(); }

    [[nodiscard]] bool is_impassable(Point point, Length margin = 0_m) const;
    /// `point`, moved out of the rocks by the shortest way. It may still be impassable where rocks lie close together.
    [[nodiscard]] Point pushed_out(Point point) const;
    /// Whether the line keeps half of `rock_clearance` from the impassable ground, or half of what its nearer end
    /// keeps.
    [[nodiscard]] bool can_march(const Segment& line) const;
    /// Whether the line goes further than `depth` into the impassable ground.
    [[nodiscard]] bool enters(const Segment& line, Length depth) const;
    /// The length of the line up to the first rock. Empty if it meets none.
    [[nodiscard]] std::optional<Length> first_hit(const Segment& line) const;

private:
    AreaSet shapes_;
    std::vector<Capsule> outlines_;
    AabbIndex outline_index_;
};

/// The room that a route's corners leave between a regiment's centre and the impassable ground round rocks.
inline constexpr Length rock_clearance = 1_m;

}  // namespace sandtable::battle
