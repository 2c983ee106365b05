#include "tests/sim/invariant_checker.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "tests/sim/reference_pathfinder.hpp"

namespace sandtable::battle {
namespace {

/// Less than the depth of any formation, so that no regiment can jump over another between two inspections.
constexpr Length longest_step = 90_cm;
/// The centres of formations that touch are nearer than this.
constexpr Length touching_distance = 10_m;
/// A regiment that edges past a fight reports after 25 s with no progress. One step of progress is less than
/// `headway`, and starts those 25 s again.
constexpr Ticks longest_silent_stall = 51_s;
constexpr Length headway = 5_m;

bool is_in_deep_water(const River& river, Point point) {
    const auto holds_it = [&](const Ford& ford) {
        return distance_squared(ford.position, point) <= squared(ford.width / 2 + 1_m) + squared(river.width / 2);
    };
    for (std::size_t i = 1; i < river.points.size(); ++i) {
        if (distance_squared(Segment{river.points[i - 1], river.points[i]}, point) < squared(river.width / 2)) {
            return std::ranges::none_of(river.fords, holds_it);
        }
    }
    return false;
}

}  // namespace

InvariantChecker::InvariantChecker(const Battle& battle) : battle_(&battle) {
    for (const Regiment& regiment : battle.regiments) {
        records_.push_back({regiment.position(), regiment.position(), battle.time});
    }
}

void InvariantChecker::inspect() {
    for (; events_read_ < battle_->events.size(); ++events_read_) {
        const Event& event = battle_->events[events_read_];
        if (event.kind == EventKind::blocked) record_of(event.actor).reported_blocked = true;
        if (event.kind == EventKind::order) record_of(event.actor).excused_time = event.time;
    }
    const bool whole_second = battle_->time.count % ticks_per_second == 0;
    for (const Regiment& regiment : battle_->regiments) {
        if (!regiment.on_field()) continue;
        if (whole_second) check_headway(regiment);
        if (!regiment.neighbours.empty()) check_enemies(regiment);
        check_ground(regiment);
    }
}

void InvariantChecker::check_ground(const Regiment& regiment) {
    const Point here = regiment.position();
    const Point before = std::exchange(record_of(regiment.id).position, here);
    if (here == before) return;
    if (!within(here, before, longest_step)) add_violation(regiment, "leaps");
    for (const River& river : battle_->field->terrain().rivers) {
        if (is_in_deep_water(river, here)) add_violation(regiment, "stands in a river");
    }
    for (const Area& rock : battle_->field->terrain().rocks) {
        if (metres_outside(rock, here) < 1) add_violation(regiment, "stands in rocks");
    }
    if (regiment.fleeing() || inside(here, field_half_size - touching_distance)) return;
    for (const Point corner : regiment.formation.corners()) {
        if (!inside(corner, field_half_size)) add_violation(regiment, "leaves the field");
    }
}

void InvariantChecker::check_enemies(const Regiment& regiment) {
    for (const Regiment& enemy : battle_->regiments) {
        if (enemy.id.seat.index >= regiment.id.seat.index) return;
        if (!enemy.is_enemy_of(regiment)) continue;
        if (std::abs(enemy.pose.position.x.count - regiment.pose.position.x.count) > touching_distance.count) continue;
        if (enemy.on_field() && separation(regiment.formation, enemy.formation).gap < 0_m) {
            add_violation(regiment, "overlaps " + enemy.id.text());
        }
    }
}

void InvariantChecker::check_headway(const Regiment& regiment) {
    Record& record = record_of(regiment.id);
    const bool has_moved_on = !within(regiment.position(), record.excused_at, headway);
    if (has_moved_on) record.reported_blocked = false;
    if (has_moved_on || record.reported_blocked || !regiment.intent.goal || regiment.opponent) {
        record.excused_at = regiment.position();
        record.excused_time = battle_->time;
    } else if (battle_->time - record.excused_time > longest_silent_stall) {
        add_violation(regiment, "is stuck in silence");
    }
}

void InvariantChecker::add_violation(const Regiment& regiment, const std::string& what) {
    if (std::exchange(record_of(regiment.id).has_violation, true)) return;
    violations_ += fmt::format("{} {} at {} after {} s\n", regiment.id.text(), what, place_text(regiment.position()),
                               battle_->time.amount());
}

}  // namespace sandtable::battle
