#include "sim/battle/rules/event_reporting.hpp"

#include <utility>

namespace sandtable::battle {

Event make_event(EventKind kind, const Regiment& actor, const Regiment* target) {
    Event event{.kind = kind, .actor = actor.id, .place = actor.position(), .actor_type = actor.type_index};
    if (target != nullptr) {
        event.target = target->id;
        event.target_type = target->type_index;
        event.place = target->position();
    }
    return event;
}

void emit_event(Battle& battle, SeatSet audience, Event event) {
    event.time = battle.time;
    event.audience = audience;
    battle.events.push_back(std::move(event));
}

void emit_to_own_army(Battle& battle, Event event) {
    const SeatSet owner(event.actor.seat);
    emit_event(battle, owner, std::move(event));
}

void emit_to_witnesses(Battle& battle, Event event) {
    const SeatSet witnesses = battle[event.actor].seen_by & battle[event.target.value_or(event.actor)].seen_by;
    emit_event(battle, witnesses, std::move(event));
}

void end_order(Battle& battle, Regiment& regiment, Event report) {
    report.has_more_orders = !regiment.queued.empty();
    emit_to_own_army(battle, std::move(report));
    regiment.finish_order();
}

void show_effect(Battle& battle, const Regiment& from, const Regiment& to, std::optional<SpellIndex> spell) {
    battle.effects.push_back(
        {{spell, from.position(), to.position(), from.models(), battle.time}, from.seen_by & to.seen_by});
}

}  // namespace sandtable::battle
