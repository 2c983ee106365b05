#include "sim/battle/rules/edits.hpp"

#include <algorithm>

#include "sim/battle/rules/combat/damage.hpp"
#include "sim/battle/rules/combat/melee.hpp"
#include "sim/battle/rules/combat/morale.hpp"
#include "sim/battle/rules/deployment.hpp"
#include "sim/battle/rules/event_reporting.hpp"
#include "sim/battle/rules/movement/flee_destination.hpp"
#include "sim/battle/rules/movement/free_position.hpp"
#include "sim/battle/rules/movement/neighbours.hpp"
#include "sim/battle/rules/movement/route_following.hpp"
#include "sim/battle/rules/victory.hpp"
#include "sim/battle/rules/vision/visibility.hpp"

namespace sandtable::battle {
namespace {

/// Inserts a regiment, and shifts every stored index into `Battle::regiments` to match.
void insert(Battle& battle, Regiment added) {
    const Seat seat = added.id.seat;
    const RegimentIndex place = battle.index_of(added.id);
    const auto shift = [&](RegimentIndex& index) { index += index >= place ? 1U : 0U; };
    for (Regiment& regiment : battle.regiments) {
        for (auto* index : {&regiment.intent.melee_target, &regiment.intent.ranged_target, &regiment.opponent}) {
            if (*index) shift(**index);
        }
        for (Neighbour& neighbour : regiment.neighbours) shift(neighbour.index);
        for (Contact& contact : regiment.contacts) shift(contact.enemy);
        if (regiment.active_charge_bonus) shift(regiment.active_charge_bonus->against);
    }
    for (std::size_t later = seat.index + 1; later < battle.armies.size(); ++later) ++battle.armies[later].first;
    ++battle.armies[seat.index].regiments;
    battle.regiments.insert(battle.regiments.begin() + static_cast<std::ptrdiff_t>(place), std::move(added));
}

/// Ends the other regiments' fights with, and blows against, a regiment that was moved or removed. Their orders stay.
void disengage(Battle& battle, const Regiment& regiment) {
    const RegimentIndex index = battle.index_of(regiment.id);
    for (Regiment& other : battle.regiments) {
        std::erase_if(other.contacts, [&](const Contact& contact) { return contact.enemy == index; });
        if (other.active_charge_bonus && other.active_charge_bonus->against == index) other.active_charge_bonus.reset();
        if (other.opponent == index) other.opponent.reset();
        if (other.intent.melee_target != index && other.intent.ranged_target != index) continue;
        other.intent = {};
        other.charge_run.reset();
    }
    std::erase_if(battle.blows, [&](const Blow& blow) { return blow.target == regiment.id; });
}

/// A regiment that an edit has placed or removed cannot be deployed again.
void fix_deployment(Battle& battle, Regiment& regiment) {
    if (battle.stage != BattleStage::deployment) return;
    regiment.fixed_start = true;
    regiment.suggested_pose = regiment.pose;
    deploy(battle, {regiment.id, regiment.pose});
}

/// Recomputes ground types, neighbours, sight and contacts, as a tick does after movement.
void rebuild_derived_state(Battle& battle) {
    if (battle.stage == BattleStage::deployment) return;
    rebuild_neighbours(battle);
    rebuild_visibility(battle);
    rebuild_contacts(battle);
}

void teleport(Battle& battle, Regiment& regiment, Pose pose) {
    disengage(battle, regiment);
    regiment.pose = pose;
    regiment.velocity = {};
    regiment.neighbours.clear();
    regiment.contacts.clear();
    regiment.opponent.reset();
    regiment.intent = {};
    regiment.route = {};
    regiment.charge_run.reset();
    regiment.active_charge_bonus.reset();
    regiment.at_destination = false;
    regiment.held_for = regiment.casting_for = 0_s;
    fix_deployment(battle, regiment);
}

/// Replans at once, so that the routes show the change even while the clock is stopped.
void replan_routes_for(Battle& battle, Regiment& moved) {
    if (battle.stage != BattleStage::battle) return;
    if (moved.fleeing()) moved.flee_destination = choose_flee_destination(battle, moved);
    if (const auto place = moved.order ? moved.order->place() : std::nullopt) plan_route(battle, moved, *place);
    for (Regiment& seeker : battle.regiments) {
        const auto target_id = target_of(seeker.order);
        if (!target_id || !seeker.on_field()) continue;
        const Regiment& target = battle[*target_id];
        if ((&seeker != &moved && &target != &moved) || !target.seen_by.has(seeker.id.seat)) continue;
        seeker.route.waypoints.clear();
        plan_route(battle, seeker, target.position());
    }
}

void step_clear_of_enemies(Battle& battle, Regiment& regiment) {
    if (!overlaps_an_enemy(battle, regiment)) return;
    const auto place =
        find_free_position(battle, regiment.type->formation(regiment.pose, regiment.models()), regiment.id);
    // If there is no room nearby, the collision rules push the two apart.
    if (!place) return;
    regiment.pose.position = *place;
    regiment.neighbours.clear();
    fix_deployment(battle, regiment);
}

void make(Battle& battle, const Spawn& spawn, std::uint64_t seed) {
    const RegimentId id{spawn.seat, battle.armies[spawn.seat.index].regiments + 1};
    insert(battle, create_regiment(battle, id, {spawn.type, spawn.place, spawn.facing}, {}, seed));
    fix_deployment(battle, battle[id]);
    rebuild_derived_state(battle);
    emit_to_witnesses(battle, make_event(EventKind::spawned, battle[id]));
}

void make(Battle& battle, const Relocate& move, std::uint64_t /*seed*/) {
    Regiment& regiment = battle[move.regiment];
    teleport(battle, regiment, {move.place.value_or(regiment.position()), move.facing.value_or(regiment.pose.facing)});
    rebuild_derived_state(battle);
    replan_routes_for(battle, regiment);
    emit_to_witnesses(battle, make_event(EventKind::relocated, regiment));
}

void make(Battle& battle, const Remove& remove, std::uint64_t /*seed*/) {
    Regiment& regiment = battle[remove.regiment];
    destroy_regiment(battle, regiment, EventKind::removed);
    disengage(battle, regiment);
    fix_deployment(battle, regiment);
    rebuild_derived_state(battle);
}

void set_morale(Battle& battle, Regiment& regiment, Ratio share) {
    const Morale morale = share > Ratio{} ? std::max(regiment.type->morale * share, Morale{1}) : Morale{};
    if (regiment.fleeing() && morale > Morale{}) return rally(battle, regiment, morale);
    regiment.reset_morale(morale);
    if (regiment.steady() && morale == Morale{}) start_fleeing(battle, regiment);
}

void make(Battle& battle, const Adjust& adjust, std::uint64_t seed) {
    if (adjust.health == Ratio{}) return make(battle, Remove{adjust.regiment}, seed);
    Regiment& regiment = battle[adjust.regiment];
    // Enemies can see health and morale, but none of the other values that this edit sets.
    emit_event(battle, adjust.health || adjust.morale ? regiment.seen_by : SeatSet(regiment.id.seat),
               make_event(EventKind::adjusted, regiment));
    if (adjust.spell_ready_in) regiment.spell_ready_at = battle.time + *adjust.spell_ready_in;
    regiment.has_rallied = adjust.has_rallied.value_or(regiment.has_rallied);
    if (adjust.health) {
        const int models_before = regiment.models();
        regiment.health = std::max(regiment.type->full_health() * *adjust.health, Health{1});
        if (regiment.models() > models_before) step_clear_of_enemies(battle, regiment);
    }
    if (adjust.morale) set_morale(battle, regiment, *adjust.morale);
    if (regiment.fleeing()) remove_if_routed(battle, regiment);
    if (!regiment.on_field()) disengage(battle, regiment);
    rebuild_derived_state(battle);
}

}  // namespace

void apply_edit(Battle& battle, const Edit& edit, std::uint64_t seed) {
    std::visit([&](const auto& change) { make(battle, change, seed); }, edit.change);
    if (battle.stage != BattleStage::battle) return;
    check_victory(battle);
    // An army that has just broken has left the field, which changes the derived state.
    if (battle.stage == BattleStage::battle && battle.armies[edited_regiment(battle, edit).seat.index].broken)
        rebuild_derived_state(battle);
}

RegimentId edited_regiment(const Battle& battle, const Edit& edit) {
    return std::visit(
        [&]<class Change>(const Change& change) {
            if constexpr (std::is_same_v<Change, Spawn>) {
                return RegimentId{change.seat, battle.armies[change.seat.index].regiments};
            } else {
                return change.regiment;
            }
        },
        edit.change);
}

void end_by_host(Battle& battle, const EndMatch& ending) {
    battle.stage = BattleStage::finished;
    battle.outcome = BattleResult{ending.winner ? battle.teams.members_of(*ending.winner) : std::vector<Seat>(),
                                  EndReason::ended_by_host};
}

void resolve_deployment_overlaps(Battle& battle) {
    for (Regiment& regiment : battle.regiments) {
        if (regiment.fixed_start && regiment.on_field()) step_clear_of_enemies(battle, regiment);
    }
}

}  // namespace sandtable::battle
