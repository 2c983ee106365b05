#include "sim/battle/model/route_corners.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/area_corners.hpp"
#include "sim/battle/model/battlefield.hpp"
#include "sim/battle/model/ford_lane.hpp"
#include "sim/battle/model/narrow_gaps.hpp"

namespace sandtable::battle {
namespace {

/// Keeps the graph small on a map of hundreds of woods. Barriers' corners come first, so every way stays usable.
constexpr std::size_t max_corners_with_slow_ground = 400;
constexpr Length furthest_gap_mouth = 12_m;
/// Enough that a leg between two corners of a ring stays out of the circle.
constexpr Length slow_ground_clearance = 30_cm;
constexpr Length spacing_along_slow_ground = 8_m;

/// The corners of the smallest regular polygon with `sides` sides that contains the circle.
std::vector<Point> ring_round(const Circle& circle, int sides, Angle first = {}) {
    const AngleDelta step = 65536 / sides;
    const Length radius = scaled(circle.radius, Direction::one, direction_of(Angle{} + step / 2).x) + 10_cm;
    std::vector<Point> ring;
    ring.reserve(static_cast<std::size_t>(sides));
    for (int side = 0; side < sides; ++side) ring.push_back(circle.centre + direction_of(first + step * side) * radius);
    return ring;
}

/// The ends of barriers at which deep water ends, instead of bending.
std::vector<Point> tips_of(const std::vector<Capsule>& barriers) {
    std::vector<Point> tips;
    for (const Capsule& barrier : barriers) {
        for (const Point end : {barrier.axis.from, barrier.axis.to}) {
            const auto ends_there = [&](const Capsule& any) { return any.axis.from == end || any.axis.to == end; };
            if (std::ranges::count_if(barriers, ends_there) == 1) tips.push_back(end);
        }
    }
    return tips;
}

/// Collects corners. An earlier corner displaces a later one that is too near it.
class CornerList {
public:
    explicit CornerList(const Barriers& barriers) : barriers_(&barriers) {}

    void add_middle_of(const FordGeometry& ford) {
        const Point to_bank = ford.across * (ford.river_width / 2 + route_clearance * 2);
        for (const Point corner : {ford.centre, ford.centre + to_bank, ford.centre - to_bank}) offer(corner, 0_m, 0_m);
    }

    /// With these, a regiment can wade straight across at the edge of a wide ford.
    void add_edges_of(const FordGeometry& ford) {
        const Point to_bank = ford.across * (ford.river_width / 2);
        const Point to_edge = ford.across.left() * (ford.width / 2 - route_clearance * 2);
        for (const Point edge : {ford.centre + to_edge, ford.centre - to_edge}) {
            for (const Point corner : {edge + to_bank, edge - to_bank}) offer(corner, route_clearance, 1_m);
        }
    }

    void add_round_deep_water(Length clearance) {
        const std::vector<Point> tips = tips_of(barriers_->rivers().barriers());
        for (const Capsule& barrier : barriers_->rivers().barriers()) {
            const Angle downstream = bearing(barrier.axis.from, barrier.axis.to);
            for (const Point end : {barrier.axis.from, barrier.axis.to}) {
                // The rings at and beside the tip of the deep water must be whole, or no leg may lead out of the ford.
                const bool is_at_a_tip =
                    std::ranges::any_of(tips, [&](Point tip) { return within(tip, end, barrier.radius); });
                const Length spacing = is_at_a_tip && clearance == route_clearance ? 1_cm : 2_m;
                for (const Point corner : ring_round({end, barrier.radius + route_clearance}, 8, downstream))
                    offer(corner, clearance, spacing);
            }
        }
    }

    void add_lane_of(const FordGeometry& ford) {
        const auto lane = find_lane(*barriers_, ford);
        if (!lane) return;
        for (const Point corner : {lane->middle, lane->left_bank, lane->right_bank}) offer(corner, 0_m, 1_cm);
    }

    /// The middle of the gap, and a corner straight out from it on each side, where there is room to turn.
    void add_way_through(const NarrowGap& gap) {
        if (!inside(gap.middle, marching_limit) || !offer(gap.middle, 0_m, 10_cm)) return;
        for (const Direction way : {gap.through, -gap.through}) {
            Point mouth = gap.middle;
            for (Length out = 1_m; out <= furthest_gap_mouth; out += 1_m) {
                const Point place = gap.middle + way * out;
                if (!inside(place, marching_limit) || !barriers_->can_march({gap.middle, place})) break;
                mouth = place;
                if (!barriers_->is_impassable(place, route_clearance)) break;
            }
            offer(mouth, 0_m, 10_cm);
        }
    }

    void add_round_rocks() {
        for (const Area& rock : barriers_->rocks().shapes().areas()) {
            for (const Point corner : corners_round(rock, bank_width + rock_clearance)) {
                if (inside(corner, field_half_size)) offer(corner, 10_cm, 50_cm);
            }
        }
    }

    /// Rings that hug the tips of deep water. A ford is slow, so the usual clearance can add a tenth to a short trip.
    void add_close_round_tips() {
        constexpr int sides = 24;
        constexpr Length clearance = route_clearance / 2;
        const std::vector<Capsule>& water = barriers_->rivers().barriers();
        const std::vector<Point> tips = tips_of(water);
        for (const Capsule& barrier : water) {
            for (const Point end : {barrier.axis.from, barrier.axis.to}) {
                if (room_left() < sides || !inside(end, marching_limit) || std::ranges::count(tips, end) == 0) continue;
                for (const Point corner :
                     ring_round({end, barrier.radius + clearance}, sides, bearing(barrier.axis.from, barrier.axis.to)))
                    offer(corner, clearance, 10_cm);
            }
        }
    }

    void add_round_wood(const Circle& wood, const SlowGround& slow) {
        for (const Point corner : ring_round(wood, 12)) {
            if (room_left() > 0 && !slow.woods().covers(corner) && !slow.marshes().covers(corner))
                offer(corner, 0_m, 2_m);
        }
    }

    /// Takes an even sample if there is no room for them all.
    void add_sample_of(const std::vector<Point>& candidates) {
        const std::size_t count = std::min(room_left(), candidates.size());
        for (std::size_t i = 0; i < count; ++i) {
            // A strip of firm ground between a barrier and a marsh needs its corners, however thin it is.
            const Point corner = candidates[i * candidates.size() / count];
            const Point beside =
                barriers_->is_impassable(corner) ? barriers_->pushed_out(corner).value_or(corner) : corner;
            if (within(corner, beside, 1_m)) offer(beside, 0_m, 1_m);
        }
    }

    [[nodiscard]] std::vector<Point> take() { return std::move(corners_); }

private:
    [[nodiscard]] std::size_t room_left() const {
        return max_corners_with_slow_ground - std::min(corners_.size(), max_corners_with_slow_ground);
    }

    bool offer(Point corner, Length clearance, Length spacing) {
        corner = clamped(corner, marching_limit);
        if (barriers_->is_impassable(corner, clearance)) return false;
        if (std::ranges::any_of(corners_, [&](Point other) { return within(corner, other, spacing); })) return false;
        corners_.push_back(corner);
        return true;
    }

    const Barriers* barriers_;
    std::vector<Point> corners_;
};

/// What `points_of` gives for each marsh, belt of stakes and polygon of woods, less the points that lie in more of the
/// same ground or in marsh.
std::vector<Point> round_slow_ground(const SlowGround& slow, const auto& points_of) {
    std::vector<Point> points;
    for (const AreaSet* kind : {&slow.marshes(), &slow.woods().shapes(), &slow.stakes()}) {
        for (const Area& area : kind->areas()) {
            if (kind == &slow.woods().shapes() && !area.is_polygon()) continue;
            for (const Point point : points_of(area)) {
                if (inside(point, field_half_size) && !kind->covers(point) && !slow.marshes().covers(point))
                    points.push_back(point);
            }
        }
    }
    return points;
}

}  // namespace

std::vector<Point> route_corners(const Barriers& barriers, const SlowGround& slow) {
    const RiverGeometry& rivers = barriers.rivers();
    CornerList corners(barriers);
    for (const FordGeometry& ford : rivers.fords()) corners.add_middle_of(ford);
    for (const FordGeometry& ford : rivers.fords()) corners.add_edges_of(ford);
    // Corners with full clearance come first. If a cramped corner displaced one, no leg would lead round a ford's edge.
    for (const Length clearance : {route_clearance, route_clearance / 2}) corners.add_round_deep_water(clearance);
    // A lane's corners may be cramped, so they come after those that they could displace.
    for (const FordGeometry& ford : rivers.fords()) corners.add_lane_of(ford);
    corners.add_round_rocks();
    for (const NarrowGap& gap : narrow_gaps(barriers)) corners.add_way_through(gap);
    corners.add_sample_of(
        round_slow_ground(slow, [](const Area& area) { return corners_round(area, slow_ground_clearance); }));
    for (const Area& wood : slow.woods().shapes().areas()) {
        if (!wood.is_polygon()) corners.add_round_wood(wood.circle, slow);
    }
    // Maps of woods and rivers alone do without, because their recorded matches must keep their routes.
    if (!barriers.rocks().empty() || !slow.marshes().empty() || !slow.stakes().empty()) corners.add_close_round_tips();
    corners.add_sample_of(
        round_slow_ground(slow, [](const Area& area) { return points_along_edges(area, spacing_along_slow_ground); }));
    return corners.take();
}

}  // namespace sandtable::battle
