#include "sim/battle/rules/movement/neighbours.hpp"

// What follows from where everyone stands. Nearly half the regiments stand still in any tick, and keep what they had.

#include <algorithm>

#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/collision.hpp"

namespace sandtable::battle {
namespace {

constexpr Length closing_ranks = 5_cm;
constexpr Length off_the_field = 1000_m;

/// Near an enemy, a formation gives up the ground of its fallen slowly, so that the fight can close up, and models
/// that a spell has brought back take up none until there is room.
void close_ranks(const Battle& battle, Regiment& regiment) {
    const Box full = regiment.type->formation({}, regiment.models());
    const auto is_hostile = [&](const Neighbour& other) { return regiment.is_enemy_of(battle.regiments[other.index]); };
    const bool is_pressed = std::ranges::any_of(regiment.neighbours, is_hostile);
    const auto towards = [&](Length wanted, Length now) {
        return is_pressed ? std::clamp(wanted, now - closing_ranks, now) : wanted;
    };
    Box& formation = regiment.formation;
    formation.half_width = towards(full.half_width, formation.half_width);
    formation.half_depth = towards(full.half_depth, formation.half_depth);
    const bool is_done = formation.half_width == full.half_width && formation.half_depth == full.half_depth;
    regiment.formed_health = is_done ? regiment.health : Health{};
}

/// True if the formation has changed.
bool reform(const Battle& battle, Regiment& regiment, BoundingCircle& print, bool afresh) {
    Box& formation = regiment.formation;
    bool has_changed = std::exchange(formation.centre, regiment.position()) != regiment.position();
    print.place = regiment.position();
    if (afresh || regiment.pose.facing != regiment.formed_facing) {
        regiment.formed_facing = regiment.pose.facing;
        const Direction forward = direction_of(regiment.pose.facing);
        has_changed = std::exchange(formation.forward, forward) != forward || has_changed;
    }
    if (afresh || regiment.health != regiment.formed_health) {
        const Box before = formation;
        close_ranks(battle, regiment);
        has_changed = has_changed || formation != before;
        print.radius = formation.radius();
    }
    return has_changed;
}

void report_wading(Battle& battle, const Regiment& regiment, FordIndex ford) {
    Event event = deed(EventKind::ford, regiment);
    event.ford = ford;
    tell_own_army(battle, std::move(event));
}

void find_footing(Battle& battle, Regiment& regiment) {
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

/// They are nearly in order from the last tick, which suits an insertion sort.
void sort_from_the_west(std::vector<BoundingCircle>& prints) {
    for (std::size_t i = 1; i < prints.size(); ++i) {
        for (std::size_t at = i; at > 0 && lies_further_west(prints[at], prints[at - 1]); --at)
            std::swap(prints[at], prints[at - 1]);
    }
    while (!prints.empty() && prints.back().place.x == off_the_field) prints.pop_back();
}

/// Measured once for the pair, so that both agree on the line between them.
void introduce(Regiment& west, RegimentIndex west_index, Regiment& east, RegimentIndex east_index, bool afresh) {
    Separation between;
    if (afresh || west.has_stirred || east.has_stirred) {
        between = separation(west.formation, east.formation);
        if (between.gap > neighbour_gap) return;
        west.is_jostled = west.is_jostled || east.has_stirred;
        east.is_jostled = east.is_jostled || west.has_stirred;
    } else {
        const auto known = std::ranges::find(west.former_neighbours, east_index, &Neighbour::index);
        if (known == west.former_neighbours.end()) return;
        between = known->separation;
    }
    west.armies_beside.add(east.id.seat);
    east.armies_beside.add(west.id.seat);
    west.neighbours.push_back({east_index, between});
    east.neighbours.push_back({west_index, {-between.normal, between.gap}});
}

/// Sweeps the field from west to east, so each list comes out in that order. Ties and the order of pushes then go by
/// place, and the order of the seats decides nothing.
void find_neighbours(Battle& battle, Length widest, bool afresh) {
    const std::vector<BoundingCircle>& prints = battle.west_to_east;
    for (auto west = prints.begin(); west != prints.end(); ++west) {
        const Length reach = west->radius + neighbour_gap;
        const Length furthest = west->place.x + reach + widest;
        for (auto east = west + 1; east != prints.end() && east->place.x <= furthest; ++east) {
            if (within(west->place, east->place, reach + east->radius))
                introduce(battle.regiments[west->index], west->index, battle.regiments[east->index], east->index,
                          afresh);
        }
    }
}

void update_ground(Battle& battle, bool afresh) {
    Length widest;
    for (BoundingCircle& print : battle.west_to_east) {
        Regiment& regiment = battle.regiments[print.index];
        if (regiment.on_field()) {
            regiment.has_stirred = reform(battle, regiment, print, afresh) || (afresh && regiment.has_stirred);
            widest = std::max(widest, print.radius);
        } else {
            print.place.x = off_the_field;
            regiment.contacts.clear();
            regiment.has_stirred = false;
        }
        regiment.former_neighbours.swap(regiment.neighbours);
        regiment.neighbours.clear();
        regiment.armies_beside = SeatSet(regiment.id.seat);
        regiment.is_jostled = afresh && regiment.is_jostled;
    }
    sort_from_the_west(battle.west_to_east);
    if (battle.roll.size() != battle.west_to_east.size())
        std::erase_if(battle.roll, [&](RegimentIndex index) { return !battle.regiments[index].on_field(); });
    // By number, so that events come in that order.
    for (Regiment& regiment : battle.present()) {
        if (afresh || regiment.has_stirred) find_footing(battle, regiment);
    }
    find_neighbours(battle, widest, afresh);
    for (const BoundingCircle& print : battle.west_to_east) {
        Regiment& regiment = battle.regiments[print.index];
        if (regiment.neighbours.size() != regiment.former_neighbours.size()) regiment.is_jostled = true;
    }
}

}  // namespace

void take_up_ground(Battle& battle) {
    battle.west_to_east.resize(battle.regiments.size());
    battle.roll.resize(battle.regiments.size());
    for (RegimentIndex index = 0; index < battle.regiments.size(); ++index)
        battle.roll[index] = battle.west_to_east[index].index = index;
    update_ground(battle, true);
}

void shift_ground(Battle& battle) {
    update_ground(battle, false);
}

}  // namespace sandtable::battle
