#include "app/games/battle/story/battle_event_text.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "app/story/player_names.hpp"

namespace sandtable::app {

namespace {

constexpr std::string_view late_phrase = " is late: ";

/// The plain words for the events of one name whose text holds `phrase`.
struct EventWording {
    std::string_view name;
    std::string_view phrase;
    battle::EventKind kind;
    std::string_view pattern;
};

/// The first row that fits is used. The phrases are those of `battle::event_text`.
const EventWording* wording_of(const match::Event& event) {
    using enum battle::EventKind;
    static constexpr auto wordings = std::to_array<EventWording>({
        {"charge", "", charge, "{actor} charged at {target}"},
        {"clash", " on the braced front ", charge_stopped, "{actor} charged {target}, and met braced spears"},
        {"clash", " on the stakes ", charge_stopped, "{actor} charged {target}, and ran onto stakes"},
        {"clash", " crashes into the front ", clash, "{actor} crashed into {target}"},
        {"clash", " crashes into ", clash, "{actor} hit {target} in the {arc}"},
        {"clash", " engages the front ", clash, "{actor} engaged {target}"},
        {"clash", " engages ", clash, "{actor} caught {target} in the {arc}"},
        {"volley", "", volley, "{actor} shot at {target}"},
        {"spell", "", spell, "{actor} cast {spell} on {target}"},
        {"flee", "", flee, "{actor} broke and ran"},
        {"rally", "", rally, "{actor} rallied"},
        {"destroyed", " is wiped out ", slain, "{actor} fell to the last man"},
        {"destroyed", " is cornered ", cornered, "{actor} scattered, with nowhere to run"},
        {"destroyed", " is routed ", routed, "{actor} broke for good"},
        {"destroyed", " has fled ", fled_the_field, "{actor} fled the field"},
        {"army_broken", "", army_broken, "{army} is broken"},
        {"reinforcement", "", reinforcement, "{actor} joined the battle"},
        {"sighted", "", sighted, "{actor} came into sight"},
        {"goal", "The count has begun ", place_taken, "{team} began to hold the circle"},
        {"goal", "The count is back ", place_lost, "{team} lost hold of the circle"},
        {"goal", "Goal met ", goal_met, "{team} met the goal: {goal}"},
        {"goal", "Goal failed ", goal_failed, "{team} failed the goal: {goal}"},
        {"auto_advance", "", auto_advance, "{player} gave no order for {silence} s, so idle regiments advanced"},
        {"target_lost", "", target_lost, "{actor} found no sign of {target}"},
        {"blocked", ": the river ", blocked, "{actor} met the river, with no ford on the way"},
        {"blocked", ": rocks ", blocked, "{actor} could not get past the rocks"},
        {"blocked", " is fighting in its way", blocked, "{actor} had to wait while {target} fought"},
        {"blocked", " in its way", blocked, "{actor} could not get past {target}"},
        {"blocked", "", blocked, "{actor} could make no headway"},
        {"order_changed", " drops the order ", wait_dropped, "{actor} dropped an order that waited for {target}"},
        {"order_changed", " turns away from ", rerouted, "{actor} made for another ford, to avoid {target}"},
        {"order_changed", " cannot get past ", rerouted, "{actor} took another way to {target}, round a fight"},
        {"order_changed", " cannot get at ", rerouted, "{actor} found {target} in the way, and attacked"},
        {"order_changed", late_phrase, rerouted, "{actor} ran late, held up by other regiments"},
        {"order_changed", " cannot get round ", side_given_up,
         "{actor} could not get round {target}, and went straight in"},
        {"order_changed", " is still following ", target_outruns, "{actor} kept following {target}"},
        {"order_changed", " backs away ", evasion, "{actor} backed away from {target}"},
        {"order_changed", " withdraws ", withdrawal, "{actor} withdrew, with morale below the limit"},
        {"world_edit", " adds ", spawned, "The host added {actor}"},
        {"world_edit", " moves ", relocated, "The host moved {actor}"},
        {"world_edit", " changes ", adjusted, "The host changed the state of {actor}"},
        {"world_edit", " removes ", removed, "The host removed {actor}"},
    });
    const auto* const found = std::ranges::find_if(wordings, [&](const EventWording& wording) {
        return wording.name == event.kind && event.text.contains(wording.phrase);
    });
    return found == wordings.end() ? nullptr : found;
}

/// What follows the first `start` in `text`. Empty if there is none.
std::string_view text_after(std::string_view text, std::string_view start) {
    const std::size_t found = text.find(start);
    return found == std::string_view::npos ? "" : text.substr(found + start.size());
}

/// The field shows a goal's place, so its radius and coordinates are left out.
std::string plain_goal_text(const match::Event& event, const BattleNames& names, Seat seat) {
    std::string goal(text_after(event.text, ": "));
    const auto from = goal.find("the ground within ");
    if (const auto to = goal.find(')', from); to != std::string::npos) goal.replace(from, to + 1 - from, "the circle");
    return names.with_names(goal, seat);
}

}  // namespace

EventFacts facts_of(const match::Event& event) {
    EventFacts facts{.actor = {event.seat.value_or(Seat{}), 0}};
    for (const auto& [key, value] : event.subjects) {
        if (key == "regiment_id") facts.actor = battle::RegimentId::parse(value).value_or(facts.actor);
        if (key == "target_regiment_id") facts.target = battle::RegimentId::parse(value);
    }
    if (const EventWording* wording = wording_of(event)) facts.kind = wording->kind;
    if (facts.kind == battle::EventKind::clash) {
        facts.charged = event.text.contains(" crashes into ");
        if (event.text.contains(" the flank of ")) facts.arc = battle::Arc::flank;
        if (event.text.contains(" the rear of ")) facts.arc = battle::Arc::rear;
    } else if (facts.kind == battle::EventKind::spell) {
        const std::string_view rest = text_after(event.text, " casts ");
        facts.spell = rest.substr(0, rest.find(' '));
    }
    return facts;
}

bool reports_a_block(const match::Event& event) {
    return event.kind == "blocked" || (event.kind == "order_changed" && event.text.contains(late_phrase));
}

std::string plain_event_text(const match::Event& event, const BattleNames& names) {
    const EventWording* wording = wording_of(event);
    if (wording == nullptr) return event.text;
    const EventFacts facts = facts_of(event);
    const Seat seat = facts.actor.seat;
    std::string spell(facts.spell);
    std::ranges::replace(spell, '_', ' ');
    // Most patterns need few of the arguments, and the feed asks for many lines in each frame.
    const auto if_used = [&](std::string_view field, const auto& make) {
        return wording->pattern.contains(field) ? make() : std::string();
    };
    return as_sentence(
        fmt::format(fmt::runtime(wording->pattern), fmt::arg("actor", names.regiment(facts.actor)),
                    fmt::arg("target", facts.target ? names.regiment(*facts.target, seat) : "the enemy"),
                    fmt::arg("arc", name_of(facts.arc)), fmt::arg("spell", spell),
                    fmt::arg("silence", battle::auto_advance_after.count / ticks_per_second),
                    fmt::arg("player", if_used("{player}", [&] { return names.army(seat); })),
                    fmt::arg("army", if_used("{army}", [&] { return names.owned_by(seat, "army"); })),
                    fmt::arg("team", if_used("{team}", [&] { return names.team(seat); })),
                    fmt::arg("goal", if_used("{goal}", [&] { return plain_goal_text(event, names, seat); }))));
}

}  // namespace sandtable::app
