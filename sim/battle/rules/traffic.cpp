#include "sim/battle/rules/traffic.hpp"

#include <algorithm>

#include "sim/battle/rules/course.hpp"

namespace sandtable::battle {
namespace {

constexpr Length look_ahead = 16_m;
constexpr Length look_aside = 30_m;
constexpr Length passing_room = 80_cm;
/// Rather than go further than this round friends, a regiment files through them.
constexpr Length widest_detour_for_friends = 10_m;
constexpr Length queueing_gap = 60_cm;
/// After this long at a standstill a regiment stops being polite, so that no ring of waiting friends can last.
constexpr Ticks patience = 7_s;

/// A regiment ahead, measured across the line of march: the marcher's centre must pass outside `right` to `left`.
struct Obstacle {
    Length right;
    Length left;
    Length ahead;
    bool solid = false;
};

void find_obstacles(const Battle& battle, const Regiment& regiment, Point waypoint, Length pace,
                    std::vector<Obstacle>& obstacles) {
    const Direction heading = direction_to(regiment.position(), waypoint);
    const Length remaining = distance(regiment.position(), waypoint);
    const Regiment* const quarry = regiment.intent.quarry ? &battle.regiments[*regiment.intent.quarry] : nullptr;
    for (const Regiment& other : battle.regiments) {
        if (!within(regiment.position(), other.position(), look_aside) || &other == &regiment || &other == quarry)
            continue;
        if (!other.on_field() || !other.seen_by.has(regiment.id.seat)) continue;
        const Point offset = other.position() - regiment.position();
        const Length ahead = along(offset, heading);
        if (ahead <= 0_m || ahead > std::min(look_ahead, remaining)) continue;

        const bool solid = is_solid_to(regiment, other);
        const Length clear_of_it = other.formation.reach(heading) + regiment.formation.half_depth;
        const bool keeps_ahead = along(other.velocity, heading) > pace * 70_percent;
        const bool stands_on_the_goal = ahead + clear_of_it > remaining;
        const bool already_mingled =
            ahead < clear_of_it - 1_m && separation(regiment.formation, other.formation).gap < -1_m;
        if (keeps_ahead || (!solid && (stands_on_the_goal || already_mingled))) continue;

        const Length aside = along(offset, heading.left());
        const Length berth = other.formation.reach(heading.left()) + regiment.formation.half_width + passing_room;
        obstacles.push_back({aside - berth, aside + berth, ahead - clear_of_it, solid});
    }
}

struct Sidestep {
    /// To the left is positive.
    Length aside;
    Length ahead = look_ahead;
};

/// The least step to one side that clears every obstacle, and how far ahead the first of them is.
Sidestep clear_lane(const std::vector<Obstacle>& obstacles, bool to_the_left) {
    Sidestep step;
    for (bool moved = true; moved;) {
        moved = false;
        for (const Obstacle& obstacle : obstacles) {
            if (step.aside <= obstacle.right || step.aside >= obstacle.left) continue;
            step = {to_the_left ? obstacle.left : obstacle.right, std::min(step.ahead, obstacle.ahead)};
            moved = true;
        }
    }
    return step;
}

std::optional<Point> way_round(const Battle& battle, const Regiment& regiment, Point waypoint,
                               const std::vector<Obstacle>& obstacles, Length widest) {
    const Sidestep right = clear_lane(obstacles, false);
    if (right.aside == 0_m) return waypoint;
    const Sidestep left = clear_lane(obstacles, true);
    // A tie goes to the right, so that two who meet head on pass each other.
    const auto steps = left.aside < -right.aside ? std::array{left, right} : std::array{right, left};

    const Point here = regiment.position();
    const Direction heading = direction_to(here, waypoint);
    for (const Sidestep& step : steps) {
        const Point spot = here + heading * std::max(step.ahead, 2_m) + heading.left() * step.aside;
        const Point beyond = spot + heading * std::min(8_m, distance(here, waypoint) / 2);
        const Waters& waters = battle.field->waters();
        if (abs(step.aside) <= widest && inside(spot, marching_limit) && waters.can_march({here, spot}) &&
            waters.can_march({spot, beyond})) {
            return spot;
        }
    }
    return std::nullopt;
}

}  // namespace

Point steer_round_others(const Battle& battle, const Regiment& regiment, Point waypoint, Length pace) {
    // Asked for every marcher in every tick, so the list is kept between calls.
    thread_local std::vector<Obstacle> obstacles;
    obstacles.clear();
    find_obstacles(battle, regiment, waypoint, pace, obstacles);
    if (regiment.steady() && stalled_for(battle, regiment) < patience) {
        if (const auto spot = way_round(battle, regiment, waypoint, obstacles, widest_detour_for_friends)) return *spot;
    }
    std::erase_if(obstacles, [](const Obstacle& obstacle) { return !obstacle.solid; });
    return way_round(battle, regiment, waypoint, obstacles, look_aside).value_or(waypoint);
}

bool must_queue(const Battle& battle, const Regiment& regiment, Direction heading) {
    if (!regiment.steady() || stalled_for(battle, regiment) >= patience) return false;
    return std::ranges::any_of(regiment.neighbours, [&](const Neighbour& neighbour) {
        const Regiment& other = battle.regiments[neighbour.index];
        if (neighbour.separation.gap > queueing_gap || regiment.is_enemy_of(other) || other.course.waypoints.empty()) {
            return false;
        }
        const Direction theirs = direction_to(other.position(), other.course.waypoints.front());
        const Point offset = other.position() - regiment.position();
        const bool same_way = alignment(heading, theirs) > 0;
        const bool closing = alignment(heading, neighbour.separation.normal) > Direction::one / 4;
        // Measured along both headings, so that of two regiments only one can be behind.
        const bool behind = along(offset, heading) + along(offset, theirs) > 0_m;
        return same_way && closing && behind;
    });
}

}  // namespace sandtable::battle
