#include "sim/battle/rules/movement/clearance_map.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/area_corners.hpp"
#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

constexpr Length clearance_range = 17_m;
/// Just wider than the gap at which enemies start to fight.
constexpr Length margin_for_a_fight = 60_cm;
constexpr Length margin_for_others = 20_cm;
/// Corners lie this much further out, so that rounding cannot block the leg between two corners.
constexpr Length corner_clearance = 15_cm;
constexpr Length rounding = 2_cm;

}  // namespace

bool ClearanceMap::Obstacle::covers(Point point, Length squeeze) const {
    for (const Slab& slab : slabs) {
        if (abs_along(point - formation.centre, slab.axis) >= slab.reach - squeeze) return false;
    }
    return true;
}

bool ClearanceMap::Obstacle::bars(const Segment& leg) const {
    // Most legs miss the obstacle by far, so that case is ruled out before any division.
    std::array<Interval, 4> spans;
    for (std::size_t i = 0; i < slabs.size(); ++i) {
        const Length from = along(leg.from - formation.centre, slabs[i].axis);
        const Length to = along(leg.to - formation.centre, slabs[i].axis);
        spans[i] = from < to ? Interval{from, to} : Interval{-from, -to};
        if (spans[i].begin >= slabs[i].reach || spans[i].end <= -slabs[i].reach) return false;
    }
    // Fixed-point fractions of the leg.
    constexpr std::int32_t whole = 1 << 16;
    std::int32_t enters = 0;
    std::int32_t leaves = whole;
    for (std::size_t i = 0; i < slabs.size(); ++i) {
        const Interval span = spans[i];
        const auto fraction_at = [&](Length edge) {
            return quotient(std::int64_t{(edge - span.begin).count} * whole, span.length().count);
        };
        if (span.begin < -slabs[i].reach) enters = std::max(enters, fraction_at(-slabs[i].reach));
        if (span.end > slabs[i].reach) leaves = std::min(leaves, fraction_at(slabs[i].reach));
    }
    return enters < leaves;
}

bool ClearanceMap::Obstacle::is_left_by(const Segment& leg) const {
    if (!covers(leg.from, 0_m)) return false;
    const Point offset = leg.from - formation.centre;
    const auto depth = [&](const Slab& slab) { return slab.reach - abs_along(offset, slab.axis); };
    const Direction axis = std::ranges::min_element(slabs, {}, depth)->axis;
    return along(leg.to - leg.from, along(offset, axis) < 0_m ? -axis : axis) >= -rounding;
}

ClearanceMap::ClearanceMap(const Battle& battle, const Regiment& regiment, Angle facing, StandingFriends friends)
    : field_(battle.field.get()), mover_(regiment.formation) {
    mover_.forward = direction_of(facing);
    obstacles_.reserve(16);
    const Point here = regiment.position();
    // Regiments behind the mover matter only if they are close.
    const Point middle = here + direction_to(here, regiment.route.waypoints.front()) * (clearance_range / 2);
    for (const BoundingCircle& circle : battle.circles_in_strip(middle, clearance_range)) {
        const Regiment& other = battle.regiments[circle.index];
        if (!within(middle, circle.place, clearance_range) || &other == &regiment) continue;
        if (!other.on_field() || !other.seen_by.has(regiment.id.seat)) continue;
        const bool is_standing_friend = !regiment.is_enemy_of(other) && is_standing(other);
        if (!is_solid_to(regiment, other) && !(is_standing_friend && friends == StandingFriends::avoided)) continue;
        const Box& box = other.formation;
        const Length margin = regiment.is_enemy_of(other) && other.steady() ? margin_for_a_fight : margin_for_others;
        const auto slab = [&](Direction axis) { return Slab{axis, mover_.reach(axis) + box.reach(axis) + margin}; };
        // At a corner of the obstacle, the margin reaches further than its width.
        const Point reach{slab({}).reach + margin, slab(Direction{}.left()).reach + margin};
        obstacles_.push_back(
            {box,
             margin,
             !regiment.is_enemy_of(other),
             {slab(box.forward), slab(box.forward.left()), slab(mover_.forward), slab(mover_.forward.left())},
             {box.centre - reach, box.centre + reach}});
    }
}

template <class Test>
bool ClearanceMap::any_obstacle_in(const Aabb& bounds, Test test) const {
    const auto passes = [&](const Obstacle& obstacle) { return obstacle.extent.overlaps(bounds) && test(obstacle); };
    const auto last_met = obstacles_.begin() + last_met_;
    auto met = std::find_if(last_met, obstacles_.end(), passes);
    if (met == obstacles_.end()) {
        met = std::find_if(obstacles_.begin(), last_met, passes);
        if (met == last_met) return false;
    }
    last_met_ = met - obstacles_.begin();
    return true;
}

bool ClearanceMap::has_room_at(Point point, Length squeeze, std::optional<Length> squeeze_of_friends) const {
    const auto covers_it = [&](const Obstacle& obstacle) {
        return obstacle.covers(point, obstacle.is_friend ? squeeze_of_friends.value_or(squeeze) : squeeze);
    };
    return inside(point, marching_limit) && !any_obstacle_in({point, point}, covers_it) &&
           !field_->is_impassable(point);
}

bool ClearanceMap::is_clear(const Segment& leg) const {
    const auto stops_it = [&](const Obstacle& obstacle) {
        return obstacle.bars(leg) && !obstacle.is_left_by(leg) && !obstacle.is_left_by({leg.to, leg.from});
    };
    return !any_obstacle_in(Aabb::of(leg), stops_it) && !field_->barriers().are_entered_by(leg, rounding);
}

void ClearanceMap::add_corners_of_fords(std::vector<Point>& corners) const {
    constexpr int sides = 10;
    for (const FordGeometry& ford : field_->rivers().fords()) {
        if (ford.shallows.empty()) continue;
        for (const Point tip : {ford.shallows.front().axis.from, ford.shallows.back().axis.to}) {
            if (!within(mover_.centre, tip, clearance_range)) continue;
            // The sides of the ring, and not only its corners, must clear the round end of the deep water.
            const Length radius = (ford.river_width / 2 + bank_width) * 107_percent;
            for (int side = 0; side < sides; ++side) {
                const Point corner = tip + direction_of(Angle{} + delta_degrees(side * 360 / sides)) * radius;
                if (has_room_at(corner)) corners.push_back(corner);
            }
        }
    }
}

std::vector<Point> ClearanceMap::corners() const {
    std::vector<Point> corners;
    corners.reserve(obstacles_.size() * 8);
    const std::array<Point, 4> own_corners = mover_.corners();
    for (const Obstacle& obstacle : obstacles_) {
        Box padded = obstacle.formation;
        padded.half_width += obstacle.margin + corner_clearance;
        padded.half_depth += obstacle.margin + corner_clearance;
        for (const Point theirs : padded.corners()) {
            for (const Point own : own_corners) {
                const Point corner = theirs + (own - mover_.centre);
                // Half of these points lie inside the obstacle itself.
                if (!obstacle.covers(corner, 0_m) && has_room_at(corner)) corners.push_back(corner);
            }
        }
    }
    add_corners_of_fords(corners);
    for (const Area& rock : field_->terrain().rocks) {
        if (!rock.extent().overlaps(Aabb::of(mover_.centre, clearance_range))) continue;
        for (const Point corner : corners_round(rock, bank_width + rock_clearance / 2)) {
            if (within(mover_.centre, corner, clearance_range) && has_room_at(corner)) corners.push_back(corner);
        }
    }
    // Sorted by position, so that the order of the seats cannot decide a tie.
    std::ranges::sort(corners, {}, [](Point corner) { return std::pair(corner.x, corner.y); });
    return corners;
}

}  // namespace sandtable::battle
