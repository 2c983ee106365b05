#include "sim/battle/rules/movement/free_position.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

/// Wider than the gap that enemies keep between them, and narrower than the gap at which they start to fight.
constexpr Length standing_gap = 20_cm;
constexpr Length furthest_search = 40_m;
constexpr int spots_in_a_ring = 32;

Box formation_of(const Regiment& regiment) {
    return regiment.type->formation(regiment.pose, regiment.models());
}

bool is_too_near(const Box& one, const Box& other, Length room) {
    const Length reach = one.half_width + one.half_depth + other.half_width + other.half_depth + room;
    return within(one.centre, other.centre, reach) && separation(one, other).gap < room;
}

/// In melee a regiment's formation lags behind its number of models, so both shapes count.
std::vector<Box> ground_taken(const Battle& battle, const auto& counts) {
    std::vector<Box> taken;
    for (const Regiment& other : battle.regiments) {
        if (!other.on_field() || !counts(other)) continue;
        taken.push_back(formation_of(other));
        if (battle.stage == BattleStage::battle) taken.push_back(other.formation);
    }
    return taken;
}

bool has_room(const Battlefield& field, Box formation, Point place, std::span<const Box> taken) {
    formation.centre = place;
    return inside(place, marching_limit) &&
           std::ranges::none_of(taken, [&](const Box& other) { return is_too_near(formation, other, standing_gap); }) &&
           !field.barriers().is_impassable(place, standing_gap);
}

/// Searches rings of growing size, each from the direction `first`.
std::optional<Point> nearest_place(Point wanted, Angle first, const auto& is_free) {
    if (is_free(wanted)) return wanted;
    for (Length radius = 25_cm; radius <= furthest_search; radius += radius < 5_m ? 25_cm : 1_m) {
        for (int spot = 0; spot < spots_in_a_ring; ++spot) {
            const AngleDelta swing = (spot % 2 == 0 ? spot / 2 : -(spot + 1) / 2) * (65536 / spots_in_a_ring);
            const Point place = wanted + direction_of(first + swing) * radius;
            if (is_free(place)) return place;
        }
    }
    return std::nullopt;
}

/// After a tie in this direction, a regiment faces whatever was in its way.
Angle backwards_of(const Box& formation) {
    return angle_of(-formation.forward.x, -formation.forward.y);
}

}  // namespace

std::optional<Point> find_free_position(const Battle& battle, Box formation, RegimentId self) {
    const std::vector<Box> taken = ground_taken(battle, [&](const Regiment& other) { return other.id != self; });
    return nearest_place(clamped(formation.centre, marching_limit), backwards_of(formation),
                         [&](Point place) { return has_room(*battle.field, formation, place, taken); });
}

std::optional<Point> find_room_nearby(const Battlefield& field, const Box& formation, std::span<const Box> taken,
                                      std::optional<Point> side) {
    const Point wanted = formation.centre;
    return nearest_place(wanted, side ? bearing(wanted, *side) : backwards_of(formation), [&](Point place) {
        return has_room(field, formation, place, taken) && !field.barriers().are_entered_by({wanted, place}, 10_cm);
    });
}

bool overlaps_an_enemy(const Battle& battle, const Regiment& regiment) {
    const Box formation = formation_of(regiment);
    return std::ranges::any_of(ground_taken(battle, [&](const Regiment& other) { return regiment.is_enemy_of(other); }),
                               [&](const Box& enemy) { return is_too_near(formation, enemy, 0_m); });
}

}  // namespace sandtable::battle
