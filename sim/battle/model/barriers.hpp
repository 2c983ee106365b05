#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "sim/battle/model/river_geometry.hpp"
#include "sim/battle/model/rock_geometry.hpp"

namespace sandtable::battle {

enum class BarrierKind : std::uint8_t { river, rocks };

/// The ground where a regiment's centre cannot be: deep water, rocks, and a strip of `bank_width` round both.
class Barriers {
public:
    explicit Barriers(const Terrain& terrain) : rivers_(terrain.rivers), rocks_(terrain.rocks) {}

    [[nodiscard]] const RiverGeometry& rivers() const { return rivers_; }
    [[nodiscard]] const RockGeometry& rocks() const { return rocks_; }

    [[nodiscard]] bool is_impassable(Point point, Length margin = 0_m) const {
        return rivers_.is_impassable(point, margin) || (!rocks_.empty() && rocks_.is_impassable(point, margin));
    }
    /// What makes a point impassable. The river, if it is both.
    [[nodiscard]] std::optional<BarrierKind> kind_at(Point point, Length margin = 0_m) const;
    /// "in the river" or "in the rocks", for a point that is impassable or nearly so.
    [[nodiscard]] std::string_view place_name(Point point) const;
    /// `point`, moved straight out of any barrier that contains it. Empty if the barriers leave no room there.
    [[nodiscard]] std::optional<Point> pushed_out(Point point) const;

    /// Whether the line crosses rocks or the centre line of deep water. Less exact than `can_march`, and quicker.
    [[nodiscard]] bool lie_across(const Segment& line) const {
        return rivers_.crosses_deep_water(line) || (!rocks_.empty() && rocks_.shapes().meets(line));
    }
    /// Whether a regiment can march along the line, with some room to spare where its ends have any.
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
