#include "sim/battle/model/held_fords.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::battle {
namespace {

/// An enemy this near the water stands at the ford's mouth.
constexpr Length ford_mouth_depth = 6_m;
/// The room that a regiment needs beside an enemy in order to pass it.
constexpr Length lane_margin = 2_m;

}  // namespace

HeldFords::HeldFords(const Battlefield& field, const Box& formation, std::vector<EnemyFormation> enemies)
    : field_(&field), formation_(formation), enemies_(std::move(enemies)) {}

std::optional<RegimentId> HeldFords::holder_of(const FordGeometry& ford) const {
    const Direction downstream = ford.across.left();
    // Where the regiment's centre cannot cross, measured along the river from the ford's middle.
    std::vector<Interval> barred;
    const EnemyFormation* nearest = nullptr;
    for (const EnemyFormation& enemy : enemies_) {
        const Box& box = enemy.formation;
        const Point offset = box.centre - ford.centre;
        if (abs(along(offset, ford.across)) - box.reach(ford.across) > ford.river_width / 2 + ford_mouth_depth)
            continue;
        const Length reach = box.reach(downstream) + formation_.half_width + lane_margin;
        barred.push_back({along(offset, downstream) - reach, along(offset, downstream) + reach});
        if (nearest == nullptr ||
            distance_squared(box.centre, ford.centre) < distance_squared(nearest->formation.centre, ford.centre))
            nearest = &enemy;
    }
    std::ranges::sort(barred, {}, &Interval::begin);
    const Length half_lane = std::max(ford.width / 2 - route_clearance, 1_m);
    Length barred_to = -half_lane;
    for (const Interval& interval : barred) {
        if (interval.begin <= barred_to) barred_to = std::max(barred_to, interval.end);
    }
    return nearest != nullptr && barred_to >= half_lane ? std::optional(nearest->id) : std::nullopt;
}

std::optional<HeldFord> HeldFords::first_on(std::span<const Point> waypoints) const {
    const RiverGeometry& rivers = field_->rivers();
    std::vector<FordIndex> crossed;
    Point from = formation_.centre;
    for (const Point waypoint : waypoints) rivers.add_fords_along({std::exchange(from, waypoint), waypoint}, crossed);
    for (const FordIndex ford : crossed) {
        if (const auto holder = holder_on_the_way(ford, waypoints.back())) return HeldFord{ford, *holder};
    }
    return std::nullopt;
}

std::optional<RegimentId> HeldFords::holder_on_the_way(FordIndex ford, Point goal) const {
    const RiverGeometry& rivers = field_->rivers();
    if (rivers.ford_at(formation_.centre) == ford || rivers.ford_at(goal) == ford) return std::nullopt;
    return holder_of(rivers.fords()[ford]);
}

std::vector<FordIndex> HeldFords::to_avoid(Point goal, std::span<const FordIndex> closed) const {
    std::vector<FordIndex> fords;
    for (FordIndex ford = 0; ford < field_->rivers().fords().size(); ++ford) {
        if (std::ranges::count(closed, ford) > 0 || holder_on_the_way(ford, goal)) fords.push_back(ford);
    }
    return fords;
}

bool avoids_held_fords(const Order& order) {
    if (const auto* move = order.as<MoveOrder>()) return !move->engage;
    if (const auto* attack = order.as<AttackOrder>()) return attack->side.has_value();
    return order.kind() == OrderKind::retreat || order.kind() == OrderKind::defend;
}

}  // namespace sandtable::battle
