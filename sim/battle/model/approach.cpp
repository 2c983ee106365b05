#include "sim/battle/model/approach.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/movement_params.hpp"
#include "sim/core/box_sweep.hpp"

namespace sandtable::battle {
namespace {

Length length_of_way(Point from, std::span<const Point> waypoints) {
    Length length;
    for (const Point waypoint : waypoints) length += distance(std::exchange(from, waypoint), waypoint);
    return length;
}

Length cost_of_way(const Battlefield& field, Point from, std::span<const Point> waypoints, bool mounted) {
    Length cost;
    for (const Point waypoint : waypoints)
        cost += field.travel_cost_along({std::exchange(from, waypoint), waypoint}, mounted);
    return cost;
}

bool is_dry_ground(const Battlefield& field, Point point) {
    return inside(point, marching_limit) && !field.barriers().is_impassable(point, 50_cm);
}

/// The nearest point at `range` from the target that has a clear shot, and that the regiment can march straight to.
std::optional<Point> nearest_spot_at(const Battlefield& field, Point from, Point target, Length range) {
    constexpr AngleDelta step = delta_degrees(8);
    const Angle back = bearing(target, from);
    for (AngleDelta swing = 0; swing < quarter_turn; swing += step) {
        for (const AngleDelta turn : {-swing, swing}) {
            const Point spot = target + direction_of(back + turn) * range;
            if (is_dry_ground(field, spot) && field.barriers().can_march({from, spot}) &&
                field.line_is_open(spot, target))
                return spot;
        }
    }
    return std::nullopt;
}

/// Finds the way round one target. `hand` is the direction of the target's left or right.
class SideApproach {
public:
    SideApproach(const Battlefield& field, const Box& attacker, const EnemyFormation& target,
                 std::span<const EnemyFormation> enemies)
        : field_(&field), attacker_(attacker), target_(target), enemies_(enemies) {}

    /// The corners round one end of the target, ending where the run at that side begins.
    [[nodiscard]] std::optional<std::vector<Point>> way_by(Direction hand, AttackSide side) const {
        const Direction back = -target_.formation.forward;
        // A run at a flank starts a little behind it if it can, so that it clears a friend who holds the front.
        auto start = start_of_run(side == AttackSide::rear ? back : direction_to({}, hand * 10_m + back * 4_m));
        if (!start && side == AttackSide::flank) start = start_of_run(hand);
        if (!start) return std::nullopt;
        std::vector<Point> way = corners_beside(hand);
        // The run at a flank starts between the two corners.
        if (side == AttackSide::flank) way.resize(std::min<std::size_t>(way.size(), 1));
        way.push_back(*start);
        const Point here = attacker_.centre;
        const auto is_done_with_first = [&] {
            const bool has_passed = along(here - way[0], target_.formation.forward) <= corner_slack;
            return has_passed || is_clear({here, way[1]}, passing_margin, true);
        };
        while (way.size() > 1 && is_done_with_first()) way.erase(way.begin());
        return way;
    }

private:
    /// Well outside the gap at which enemies start to fight.
    static constexpr Length passing_margin = 250_cm;
    static constexpr Length corner_slack = 150_cm;

    [[nodiscard]] bool is_clear(const Segment& leg, Length margin, bool counts_target) const {
        const Box mover{leg.from, direction_to(leg.from, leg.to), attacker_.half_width, attacker_.half_depth};
        const Length length = distance(leg.from, leg.to);
        // At a corner, the margin reaches further than its width.
        const Aabb swept = Aabb::of(leg, mover.half_width + mover.half_depth + margin * 2);
        return std::ranges::none_of(enemies_, [&](const EnemyFormation& enemy) {
            const Box& box = enemy.formation;
            return swept.overlaps(Aabb::of(box.centre, box.half_width + box.half_depth)) &&
                   (counts_target || enemy.id != target_.id) && sweep_box(mover, box, margin, length) < length;
        });
    }

    /// Prefers room for a charge.
    [[nodiscard]] std::optional<Point> start_of_run(Direction out) const {
        const Box& target = target_.formation;
        const Point in_contact = target.centre + out * (target.reach(out) + attacker_.half_depth);
        for (const Length run : {10_m, 7_m, 4_m}) {
            const Point start = in_contact + out * run;
            if (is_dry_ground(*field_, start) && field_->barriers().can_march({start, target.centre}) &&
                is_clear({start, in_contact}, 0_m, false))
                return start;
        }
        return std::nullopt;
    }

    /// The two ends of the nearest lane past the target and any enemies in line with it. None if there is no lane.
    [[nodiscard]] std::vector<Point> corners_beside(Direction hand) const {
        const Box& target = target_.formation;
        const Length nearest = target.half_width + attacker_.radius() + passing_margin + 50_cm;
        for (Length aside = nearest; aside < nearest + 60_m; aside += 3_m) {
            const Point front = target.centre + hand * aside + target.forward * (target.half_depth + 2_m);
            const Point rear = target.centre + hand * aside - target.forward * (target.half_depth + 4_m);
            if (!is_dry_ground(*field_, front) || !is_dry_ground(*field_, rear) ||
                field_->barriers().lie_across({target.centre, rear}))
                break;
            if (is_clear({front, rear}, passing_margin, false)) return {front, rear};
        }
        return {};
    }

    const Battlefield* field_;
    Box attacker_;
    EnemyFormation target_;
    std::span<const EnemyFormation> enemies_;
};

}  // namespace

std::vector<EnemyFormation> steady_enemies(const View& view) {
    std::vector<EnemyFormation> enemies;
    for (const VisibleRegiment& enemy : view.seen) {
        if (enemy.steady()) enemies.push_back({enemy.id, view.formation_of(enemy)});
    }
    return enemies;
}

bool is_within_march(const Battlefield& field, Point from, Point to, Length limit) {
    if (!within(from, to, limit)) return false;
    if (!field.barriers().lie_across({from, to})) return true;
    // Wading makes a way cost more than its length.
    const auto way = field.graph(false).cheapest_detour(from, to, limit * 2);
    return way && length_of_way(from, way->waypoints) <= limit;
}

std::vector<Point> way_into_reach(const Battlefield& field, Point from, std::span<const Point> waypoints, Point target,
                                  Length reach) {
    constexpr Length stride = 1_m;
    std::vector<Point> way;
    for (const Point waypoint : waypoints) {
        const Segment leg{std::exchange(from, waypoint), waypoint};
        const Length length = distance(leg.from, leg.to);
        const Interval in_range = interval_inside(leg, length, {target, reach - rounding_error});
        for (Length at = in_range.begin; at < in_range.end; at += stride) {
            const Point spot = point_along(leg, at.count, length.count);
            if (!field.line_is_open(spot, target)) continue;
            way.push_back(spot);
            return way;
        }
        way.push_back(waypoint);
    }
    return way;
}

std::optional<Point> firing_position(const Battlefield& field, Point from, Point target, Length reach, bool mounted) {
    if (!field.barriers().lie_across({from, target})) return std::nullopt;
    // Well inside the range if the bank allows, so that a step by the target does not matter.
    auto spot =
        nearest_spot_at(field, from, target, std::min(std::max(reach - 4_m, reach / 2), distance(from, target)));
    if (!spot) spot = nearest_spot_at(field, from, target, reach - 50_cm);
    const auto by_a_ford = spot ? field.route_near(from, target, mounted) : std::nullopt;
    if (!by_a_ford) return spot;
    const auto cost_into_reach = [&](std::span<const Point> way) {
        return cost_of_way(field, from, way_into_reach(field, from, way, target, reach), mounted);
    };
    return cost_into_reach(by_a_ford->waypoints) < cost_into_reach({&*spot, 1}) ? std::nullopt : spot;
}

std::optional<std::vector<Point>> way_to_side(const Battlefield& field, const Box& attacker,
                                              const EnemyFormation& target, AttackSide side,
                                              std::span<const EnemyFormation> enemies) {
    const Box& box = target.formation;
    // Well inside the arc, because a regiment curves as it turns. The rear will do for the flank.
    const AngleDelta lined_up = delta_degrees(side == AttackSide::rear ? 155 : 80);
    if (angle_between(angle_of(box.forward.x, box.forward.y), bearing(box.centre, attacker.centre)) >= lined_up &&
        field.barriers().can_march({attacker.centre, box.centre}))
        return std::vector<Point>();

    const SideApproach approach(field, attacker, target, enemies);
    std::optional<std::vector<Point>> best;
    const auto consider = [&](AttackSide wanted) {
        for (const Direction hand : {-box.forward.left(), box.forward.left()}) {
            auto way = approach.way_by(hand, wanted);
            if (way && (!best || length_of_way(attacker.centre, *way) < length_of_way(attacker.centre, *best)))
                best = std::move(way);
        }
    };
    consider(side);
    if (!best && side == AttackSide::flank) consider(AttackSide::rear);
    return best;
}

}  // namespace sandtable::battle
