#include "sim/battle/model/event.hpp"

#include <fmt/format.h>

#include "sim/battle/model/frame.hpp"

namespace sandtable::battle {
namespace {

struct EventFormat {
    std::string_view name;
    EventImportance weight;
    std::string_view pattern;
};

EventFormat format_of(EventKind kind) {
    using enum EventImportance;
    switch (kind) {
        case EventKind::order: return {"order", news, "{id}: {order}"};
        case EventKind::order_started: return {"order_started", news, "{id} starts its next order: {order}"};
        case EventKind::arrived: return {"order_done", report, "{actor} arrived at {place} and {next}"};
        case EventKind::target_gone: return {"order_done", report, "{actor} {next}: its target {target_id} is gone"};
        case EventKind::target_fled: return {"order_done", report, "{actor} {next}: its target {target_id} has fled"};
        case EventKind::target_lost:
            return {"target_lost", report, "{actor} found no sign of {target_id} at {place} and {next}"};
        case EventKind::blocked: return {"blocked", report, "{actor} can make no headway at {place}{cause}"};
        case EventKind::wait_dropped:
            return {"order_changed", report, "{actor} drops the order \"{order}\": {target_id} is gone"};
        case EventKind::rerouted:
            return {"order_changed", report, "{actor} turns away from {ford}, which {target} holds, for another ford"};
        case EventKind::side_given_up:
            return {"order_changed", report, "{actor} cannot get round to the {arc} of {target}, and attacks directly"};
        case EventKind::target_outruns:
            return {"order_changed", report, "{actor} is still following {target}, which has moved to {place}"};
        case EventKind::evasion:
            return {"order_changed", news, "{actor} backs away from {target} to keep its distance"};
        case EventKind::withdrawal:
            return {"order_changed", report, "{actor} withdraws from {place}: its morale is below your limit"};
        case EventKind::ford: return {"ford", noise, "{actor} is wading {ford} at {place}"};
        case EventKind::silence_warning:
            return {"silence_warning", report,
                    "{army}'s idle regiments advance by themselves in {notice} s unless it gives an order"};
        case EventKind::auto_advance:
            return {"auto_advance", alarm,
                    "{army} gave no order for {silence} s: its idle regiments advance by themselves"};
        case EventKind::sighted: return {"sighted", report, "{actor} sighted at {place}"};
        case EventKind::lost_sight: return {"lost_sight", noise, "{actor} went out of sight at {place}"};
        case EventKind::charge: return {"charge", alarm, "{actor} charges {target} at {place}"};
        case EventKind::clash: return {"clash", alarm, "{actor} {strikes} the {arc} of {target} at {place}"};
        case EventKind::charge_stopped:
            return {"clash", alarm, "{actor} breaks its charge on the braced front of {target} at {place}"};
        case EventKind::volley: return {"volley", noise, "{actor} shoots at {target} at {place}"};
        case EventKind::spell: return {"spell", alarm, "{actor} casts {spell} on {target} at {place}"};
        case EventKind::spell_withheld: return {"order_done", report, "{actor} did not cast {spell} and {next}{cause}"};
        case EventKind::flee: return {"flee", alarm, "{actor} flees from {place}"};
        case EventKind::rally: return {"rally", alarm, "{actor} rallies at {place}"};
        case EventKind::slain: return {"destroyed", alarm, "{actor} is wiped out at {place}"};
        case EventKind::cornered: return {"destroyed", alarm, "{actor} is cornered in flight and scatters at {place}"};
        case EventKind::routed: return {"destroyed", alarm, "{actor} is routed for good at {place}"};
        case EventKind::fled_the_field: return {"destroyed", alarm, "{actor} has fled the field at {place}"};
        case EventKind::army_broken: return {"army_broken", alarm, "{army}'s army is broken"};
        case EventKind::reinforcement: return {"reinforcement", alarm, "{actor} joins the battle at {place}"};
        case EventKind::place_taken: return {"goal", alarm, "The count has begun for {team} to {team_goal}"};
        case EventKind::place_lost: return {"goal", alarm, "The count is back at 0 for {team} to {team_goal}"};
        case EventKind::goal_met: return {"goal", alarm, "Goal met by {team}: {team_goal}"};
        case EventKind::goal_failed: return {"goal", alarm, "Goal failed by {team}: {team_goal}"};
        case EventKind::spawned: return {"world_edit", alarm, "The host adds {actor} at {place}"};
        case EventKind::relocated: return {"world_edit", alarm, "The host moves {actor} to {place}"};
        case EventKind::adjusted: return {"world_edit", alarm, "The host changes the state of {actor} at {place}"};
        case EventKind::removed: return {"world_edit", alarm, "The host removes {actor} from {place}"};
    }
    std::unreachable();
}

std::string_view pattern_of(const Event& event) {
    if (event.kind == EventKind::charge_stopped && event.cause == EventCause::stakes)
        return "{actor} breaks its charge on the stakes before {target} at {place}";
    if (event.kind == EventKind::arrived && event.cause == EventCause::crowd) {
        return "{actor} stopped at {place}, short of {goal}, and {next}: {target} is in the way";
    }
    if (event.kind == EventKind::rerouted && event.cause == EventCause::fighting_friend)
        return "{actor} cannot get past the fight at {ford}, and takes another way to {target}";
    if (event.kind == EventKind::rerouted && event.cause == EventCause::enemy)
        return "{actor} cannot get at its target, and takes on {target} first";
    if (event.kind == EventKind::rerouted && event.cause == EventCause::crowd)
        return "{actor} is late: other regiments have held it up, and it is now at {place}";
    return format_of(event.kind).pattern;
}

std::string cause_text(EventCause cause, const std::string& target) {
    switch (cause) {
        case EventCause::unknown:
        case EventCause::stakes: return {};
        case EventCause::fighting_friend:
            return fmt::format(": {} is fighting in its way. Let it wait, or give it another goal or target", target);
        case EventCause::crowd: return fmt::format(": {} is in its way. Move one of them aside", target);
        case EventCause::enemy: return fmt::format(": {} is in its way. Attack it, or pick another goal", target);
        case EventCause::river: return ": the river is in its way. Move it to a ford, or pick a goal on this bank";

        case EventCause::rocks: return ": rocks are in its way. Lead it round them, or pick a goal on this side";
        case EventCause::target_fleeing: return fmt::format(": it would do nothing to {}, which is fleeing", target);
        case EventCause::target_unhurt: return fmt::format(": it would do nothing for {}, which is unhurt", target);
    }
    std::unreachable();
}

}  // namespace

std::string_view name_of(EventKind kind) {
    return format_of(kind).name;
}

EventImportance importance_of(EventKind kind) {
    return format_of(kind).weight;
}

EventImportance importance_of(const Event& event) {
    return event.kind == EventKind::arrived && event.has_more_orders ? EventImportance::news
                                                                     : importance_of(event.kind);
}

std::string event_text(const Event& event, const Rulebook& rules) {
    const auto named = [&](RegimentId id, UnitIndex type) { return id.text() + " " + rules.units[type].id; };
    const std::string target = event.target ? named(*event.target, event.target_type) : "";
    const bool names_a_spell = event.kind == EventKind::spell || event.kind == EventKind::spell_withheld;
    return fmt::format(fmt::runtime(pattern_of(event)), fmt::arg("id", event.actor.text()),
                       fmt::arg("target_id", event.target ? event.target->text() : ""),
                       fmt::arg("actor", named(event.actor, event.actor_type)), fmt::arg("target", target),
                       fmt::arg("cause", cause_text(event.cause, target)), fmt::arg("goal", place_text(event.goal)),
                       fmt::arg("army", capitalised(event.actor.seat.colour())),
                       fmt::arg("place", event.place ? place_text(*event.place) : ""),
                       fmt::arg("order", order_text(event.order, rules)), fmt::arg("arc", name_of(event.arc)),
                       fmt::arg("next", event.has_more_orders ? "goes on to its next order" : "is idle"),
                       fmt::arg("strikes", event.charged ? "crashes into" : "engages"),
                       fmt::arg("spell", names_a_spell ? rules.spells[event.spell].id : ""),
                       fmt::arg("ford", ford_id(event.ford)), fmt::arg("team", event.team),
                       fmt::arg("team_goal", event.team.empty() ? "" : goal_text(event.team_goal)),
                       fmt::arg("notice", auto_advance_warning.count / ticks_per_second),
                       fmt::arg("silence", auto_advance_after.count / ticks_per_second));
}

}  // namespace sandtable::battle
