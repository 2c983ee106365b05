#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/battle/model/capsule.hpp"
#include "sim/battle/model/terrain.hpp"

namespace sandtable::battle {

/// The shape of a ford, centred on its river's centre line.
struct FordGeometry {
    Point centre;
    /// From one bank to the other.
    Direction across;
    Length width;
    Length river_width;
    /// The stretch of river that can be waded.
    std::vector<Capsule> shallows;
};

/// The rivers of a map, divided into impassable deep water and the fords that only slow a regiment.
class RiverGeometry {
public:
    explicit RiverGeometry(const std::vector<River>& rivers);

    /// Where a regiment's centre cannot be: deep water and a strip of its bank.
    [[nodiscard]] const std::vector<Capsule>& barriers() const { return barriers_; }
    [[nodiscard]] const std::vector<FordGeometry>& fords() const { return fords_; }

    [[nodiscard]] bool is_impassable(Point point, Length margin = 0_m) const {
        return barrier_index_.any_near(Aabb::of(point, margin),
                                       [&](std::size_t i) { return barriers_[i].covers(point, margin); });
    }
    [[nodiscard]] std::optional<FordIndex> ford_at(Point point) const;
    /// `point`, moved straight out of any barrier that contains it. Empty if the barriers leave no room there.
    [[nodiscard]] std::optional<Point> pushed_ashore(Point point) const;

    /// Whether the line crosses the centre line of deep water. Less exact than `can_march`, and much quicker.
    [[nodiscard]] bool crosses_deep_water(const Segment& line) const;
    /// Whether a regiment can march along the line. The line must keep `route_clearance` from each barrier, unless it
    /// starts or ends closer than that.
    [[nodiscard]] bool can_march(const Segment& line) const;
    /// Whether the line goes further than `depth` into any barrier.
    [[nodiscard]] bool enters_barrier(const Segment& line, Length depth) const;
    [[nodiscard]] Length wading_along(const Segment& line) const;
    /// Appends the parts of the line that lie in fords, to the nearest metre.
    void add_wading_intervals(const Segment& line, std::vector<Interval>& intervals) const;
    [[nodiscard]] bool crosses_any_of(std::span<const FordIndex> fords, const Segment& line) const;
    /// Adds the fords by which the line crosses a river, unless `crossed` has them already.
    void add_fords_along(const Segment& line, std::vector<FordIndex>& crossed) const;

private:
    void add(const River& river);

    std::vector<Capsule> barriers_;
    std::vector<FordGeometry> fords_;
    AabbIndex barrier_index_;
    AabbIndex ford_index_;
};

/// Half the depth of an infantry regiment, so that a regiment facing a river stands at the water's edge.
inline constexpr Length bank_width = 150_cm;
/// The room that a route leaves between a regiment's centre and a barrier, where it can.
inline constexpr Length route_clearance = 2_m;

}  // namespace sandtable::battle
