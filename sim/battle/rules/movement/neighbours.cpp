#include "sim/battle/rules/movement/neighbours.hpp"

// Nearly half the regiments stand still in any tick, so their previous results are reused.

#include <algorithm>

#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/collision.hpp"

namespace sandtable::battle {
namespace {

constexpr Length max_shrink_per_tick = 5_cm;
constexpr Length off_the_field = 1000_m;

/// Fits the formation to the number of models. Near an enemy it shrinks slowly, so that the fight can close up, and it
/// does not grow for models that a spell has restored until there is room.
void resize_formation(const Battle& battle, Regiment& regiment) {
    const Box full = regiment.type->formation({}, regiment.models());
    const auto is_hostile = [&](const Neighbour& other) { return regiment.is_enemy_of(battle.regiments[other.index]); };
    const bool is_near_enemy = std::ranges::any_of(regiment.neighbours, is_hostile);
    const auto towards = [&](Length wanted, Length now) {
        return is_near_enemy ? std::clamp(wanted, now - max_shrink_per_tick, now) : wanted;
    };
    Box& formation = regiment.formation;
    formation.half_width = towards(full.half_width, formation.half_width);
    formation.half_depth = towards(full.half_depth, formation.half_depth);
    const bool is_done = formation.half_width == full.half_width && formation.half_depth == full.half_depth;
    regiment.formation_health = is_done ? regiment.health : Health{};
}

/// True if the formation has changed.
bool update_formation(const Battle& battle, Regiment& regiment, BoundingCircle& circle, bool rebuild) {
    Box& formation = regiment.formation;
    bool has_changed = std::exchange(formation.centre, regiment.position()) != regiment.position();
    circle.place = regiment.position();
    if (rebuild || regiment.pose.facing != regiment.formation_facing) {
        regiment.formation_facing = regiment.pose.facing;
        const Direction forward = direction_of(regiment.pose.facing);
        has_changed = std::exchange(formation.forward, forward) != forward || has_changed;
    }
    if (rebuild || regiment.health != regiment.formation_health) {
        const Box before = formation;
        resize_formation(battle, regiment);
        has_changed = has_changed || formation != before;
        circle.radius = formation.radius();
    }
    return has_changed;
}

void report_wading(Battle& battle, const Regiment& regiment, FordIndex ford) {
    Event event = make_event(EventKind::ford, regiment);
    event.ford = ford;
    emit_to_own_army(battle, std::move(event));
}

void update_ground_type(Battle& battle, Regiment& regiment) {
    if (battle.field->is_surely_open(regiment.position())) {
        regiment.ground_type = {};
        return;
    }
    const bool was_wading = regiment.ground_type.ford.has_value();
    regiment.ground_type = battle.field->ground_type_at(regiment.position());
    if (regiment.ground_type.ford && !was_wading) report_wading(battle, regiment, *regiment.ground_type.ford);
}

bool lies_further_west(const BoundingCircle& a, const BoundingCircle& b) {
    if (a.place.x != b.place.x) return a.place.x < b.place.x;
    return a.place.y != b.place.y ? a.place.y < b.place.y : a.index < b.index;
}

/// An insertion sort, because the circles are nearly in order from the last tick.
void sort_by_x(std::vector<BoundingCircle>& circles) {
    for (std::size_t i = 1; i < circles.size(); ++i) {
        for (std::size_t at = i; at > 0 && lies_further_west(circles[at], circles[at - 1]); --at)
            std::swap(circles[at], circles[at - 1]);
    }
    while (!circles.empty() && circles.back().place.x == off_the_field) circles.pop_back();
}

/// The separation is measured once for the pair, so that both regiments agree on it.
void link_neighbours(Regiment& west, RegimentIndex west_index, Regiment& east, RegimentIndex east_index, bool rebuild) {
    Separation between;
    if (rebuild || west.has_moved || east.has_moved) {
        between = separation(west.formation, east.formation);
        if (between.gap > neighbour_gap) return;
        west.neighbours_changed = west.neighbours_changed || east.has_moved;
        east.neighbours_changed = east.neighbours_changed || west.has_moved;
    } else {
        const auto known = std::ranges::find(west.previous_neighbours, east_index, &Neighbour::index);
        if (known == west.previous_neighbours.end()) return;
        between = known->separation;
    }
    west.armies_nearby = west.armies_nearby | east.team;
    east.armies_nearby = east.armies_nearby | west.team;
    west.neighbours.push_back({east_index, between});
    east.neighbours.push_back({west_index, {-between.normal, between.gap}});
}

/// Sweeps the field from west to east, so each neighbour list is in that order. Ties and the order of pushes then
/// depend on position, never on the order of the seats.
void find_neighbours(Battle& battle, Length widest, bool rebuild) {
    const std::vector<BoundingCircle>& circles = battle.sorted_by_x;
    for (auto west = circles.begin(); west != circles.end(); ++west) {
        const Length reach = west->radius + neighbour_gap;
        const Length furthest = west->place.x + reach + widest;
        for (auto east = west + 1; east != circles.end() && east->place.x <= furthest; ++east) {
            if (within(west->place, east->place, reach + east->radius))
                link_neighbours(battle.regiments[west->index], west->index, battle.regiments[east->index], east->index,
                                rebuild);
        }
    }
}

void update_positions(Battle& battle, bool rebuild) {
    Length widest;
    for (BoundingCircle& circle : battle.sorted_by_x) {
        Regiment& regiment = battle.regiments[circle.index];
        if (regiment.on_field()) {
            regiment.has_moved = update_formation(battle, regiment, circle, rebuild) || (rebuild && regiment.has_moved);
            widest = std::max(widest, circle.radius);
        } else {
            circle.place.x = off_the_field;
            regiment.contacts.clear();
            regiment.has_moved = false;
        }
        regiment.previous_neighbours.swap(regiment.neighbours);
        regiment.neighbours.clear();
        regiment.armies_nearby = regiment.team;
        regiment.neighbours_changed = rebuild && regiment.neighbours_changed;
    }
    sort_by_x(battle.sorted_by_x);
    if (battle.active_regiments.size() != battle.sorted_by_x.size())
        std::erase_if(battle.active_regiments,
                      [&](RegimentIndex index) { return !battle.regiments[index].on_field(); });
    // In order of index, so that the events come in that order.
    for (Regiment& regiment : battle.active()) {
        if (rebuild || regiment.has_moved) update_ground_type(battle, regiment);
    }
    find_neighbours(battle, widest, rebuild);
    for (const BoundingCircle& circle : battle.sorted_by_x) {
        Regiment& regiment = battle.regiments[circle.index];
        if (regiment.neighbours.size() != regiment.previous_neighbours.size()) regiment.neighbours_changed = true;
    }
}

}  // namespace

void rebuild_neighbours(Battle& battle) {
    battle.sorted_by_x.resize(battle.regiments.size());
    battle.active_regiments.resize(battle.regiments.size());
    for (RegimentIndex index = 0; index < battle.regiments.size(); ++index)
        battle.active_regiments[index] = battle.sorted_by_x[index].index = index;
    update_positions(battle, true);
}

void add_to_neighbour_search(Battle& battle, RegimentIndex index) {
    battle.active_regiments.insert(std::ranges::upper_bound(battle.active_regiments, index), index);
    battle.sorted_by_x.push_back({{}, {}, index});
    // With these, the next update treats the regiment as one that has moved and changed its size.
    battle.regiments[index].formation.centre.x = off_the_field;
    battle.regiments[index].formation_health = {};
}

void update_neighbours(Battle& battle) {
    update_positions(battle, false);
}

}  // namespace sandtable::battle
