#include "sim/battle/rules/orders/flanking.hpp"

#include <utility>

#include "sim/battle/rules/combat/targeting.hpp"
#include "sim/battle/rules/event_reporting.hpp"

namespace sandtable::battle {
namespace {

constexpr Ticks flanking_interval = 1_s;
/// A target that keeps moving could be circled for ever, so an attacker gives up after marching this far round it.
constexpr Length longest_circling = 100_m;
/// This near, an attacker that is running at its target strikes whichever side it finds.
constexpr Length committed_gap = 4_m;
constexpr Length nearly_at_the_run = 14_m;
/// An attacker does not show its side to a target that comes at it from this near.
constexpr Length confrontation_gap = 14_m;

Length gap_between(const Regiment& regiment, const Regiment& target) {
    return separation(regiment.formation, target.formation).gap;
}

/// False if that side has no room.
bool find_next_corner(const Battle& battle, Regiment& regiment, const Regiment& target, AttackSide side) {
    const auto way = corners_to_side(battle, regiment, target, side);
    CachedGoal& approach = regiment.progress.approach;
    approach.until = battle.time + flanking_interval;
    const bool is_round = way && way->empty();
    // Cavalry that is nearly at the start of its run rides on, so that it has room to charge.
    if (is_round && regiment.type->mounted && approach.place && !within(regiment.position(), *approach.place, 2_m) &&
        within(regiment.position(), *approach.place, nearly_at_the_run))
        return true;
    regiment.progress.is_lined_up = is_round;
    approach.place = way && !is_round ? std::optional(way->front()) : std::nullopt;
    return way.has_value();
}

bool is_confronted(const Regiment& regiment, const Regiment& target) {
    const Direction towards_regiment = direction_to(target.position(), regiment.position());
    return !target.opponent && along(target.velocity, towards_regiment) > 0_m &&
           cos_between(target.formation.forward, towards_regiment) > Direction::one * 95 / 100 &&
           gap_between(regiment, target) < confrontation_gap;
}

/// Archers, for one, turn with a regiment that rides round them.
bool turns_with(const Regiment& regiment, const Regiment& target, Angle target_faced) {
    return !target.opponent && angle_between(target_faced, target.pose.facing) > delta_degrees(45) &&
           angle_between(target.pose.facing, bearing(target.position(), regiment.position())) < delta_degrees(25);
}

void give_up_side(Battle& battle, Regiment& regiment, const Regiment& target, AttackSide side) {
    regiment.progress.has_given_up_side = true;
    if (arc_struck(target.pose, regiment.position()) >= arc_of(side)) return;
    Event event = make_event(EventKind::side_given_up, regiment, &target);
    event.arc = arc_of(side);
    emit_to_own_army(battle, std::move(event));
}

}  // namespace

std::optional<std::vector<Point>> corners_to_side(const Battle& battle, const Regiment& regiment,
                                                  const Regiment& target, AttackSide side) {
    return way_to_side(*battle.field, regiment.type->formation(regiment.pose, regiment.models()),
                       {target.id, target.type->formation(target.pose, target.models())}, side,
                       steady_enemies(battle, regiment));
}

std::optional<Point> first_corner_to_side(const Battle& battle, Regiment& regiment, const Regiment& target,
                                          AttackSide side) {
    if (target.steady() && !regiment.opponent) find_next_corner(battle, regiment, target, side);
    return regiment.progress.approach.place;
}

std::optional<Point> flanking_goal(Battle& battle, Regiment& regiment, const Regiment& target, AttackSide side) {
    OrderProgress& progress = regiment.progress;
    if (progress.has_given_up_side || !target.steady() || regiment.opponent == battle.index_of(target.id))
        return std::nullopt;
    if (battle.time < progress.approach.until) return progress.approach.place;
    const bool is_on_that_side = arc_struck(target.pose, regiment.position()) >= arc_of(side);
    if (progress.is_lined_up && (is_on_that_side || gap_between(regiment, target) < committed_gap)) return std::nullopt;

    const bool has_room = find_next_corner(battle, regiment, target, side);
    // From further off there is time for the side to open, so the regiment closes in and looks again.
    if (!within(regiment.position(), target.position(), circling_range)) return progress.approach.place;
    if (!regiment.opponent) progress.circling_for += flanking_interval;
    const bool has_circled_enough =
        scaled(regiment.type->speed, progress.circling_for.count, ticks_per_second) > longest_circling;
    const Angle target_faced = progress.target_faced.emplace(progress.target_faced.value_or(target.pose.facing));
    const bool is_watched = is_confronted(regiment, target) || turns_with(regiment, target, target_faced);
    if (has_room && !has_circled_enough && !is_watched) return progress.approach.place;
    give_up_side(battle, regiment, target, side);
    return std::nullopt;
}

}  // namespace sandtable::battle
