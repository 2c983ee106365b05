#include "mcp/tools/battle/brief_events.hpp"

#include <algorithm>
#include <utility>

#include "sim/battle/model/event.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

void replace_once(std::string& text, const std::string& part, std::string_view with) {
    if (const std::size_t at = text.find(part); at != std::string::npos) text.replace(at, part.size(), with);
}

const VisibleRegiment* find_in_sight(const View& view, RegimentId id) {
    const OwnRegiment* const own = view.find_friend(id);
    return own != nullptr ? own : view.find_seen(id);
}

std::optional<UnitIndex> known_type_of(const View& view, RegimentId id) {
    if (const VisibleRegiment* regiment = find_in_sight(view, id)) return regiment->type;
    if (const Sighting* sighting = view.find_remembered(id)) return sighting->type;
    return std::nullopt;
}

/// Whether the event tells of an order that ended or stalled, as it was at that moment.
bool is_about_an_order(const match::Event& event) {
    return event.kind == name_of(EventKind::arrived) || event.kind == name_of(EventKind::target_lost) ||
           event.kind == name_of(EventKind::blocked) || event.kind == name_of(EventKind::rerouted);
}

}  // namespace

BriefEvent brief_battle_event(const View& view, const match::Event& event) {
    // The state has any order that the agent did not give in this call, and the warning.
    if (event.kind == name_of(EventKind::order) || event.kind == name_of(EventKind::silence_warning)) return {};
    if (event.subjects.empty() || event.subjects.front().first != "regiment_id") return {event.text};
    if (event.kind == name_of(EventKind::sighted)) return {event.subjects.front().second, true};

    // A charge that is over has ended in a clash, which has its own event, or in nothing.
    const RegimentId actor = RegimentId::parse(event.subjects.front().second).value_or(RegimentId{});
    const VisibleRegiment* const now = find_in_sight(view, actor);
    if (event.kind == name_of(EventKind::charge) && (now == nullptr || now->activity != Activity::charging)) return {};

    if (event.kind == name_of(EventKind::order_started)) return {actor.text() + " starts its next order", true};

    std::string text = event.text;
    if (const OwnRegiment* const own = view.find_own(actor); own != nullptr && is_about_an_order(event)) {
        // Flight has overtaken the news, and an arrival that raises no alarm is only a step of a queue.
        if (!own->steady() || !event.alarm) return {};
        if (own->order || !own->queued.empty() || own->opponent) replace_once(text, "is idle", "was idle");
    }
    for (const auto& [key, name] : event.subjects) {
        const auto type = known_type_of(view, RegimentId::parse(name).value_or(RegimentId{}));
        if (type) replace_once(text, name + " " + view.rules->units[*type].id, name);
    }
    if (event.place) {
        for (const char* word : {" at ", " from "}) replace_once(text, word + place_text(*event.place), "");
    }
    // A clash is frontal unless it says otherwise, and the advice after an event's first sentence is for a summary.
    replace_once(text, " the front of", "");
    return {text.substr(0, text.find(". ")), true};
}

Words battle_event_kinds() {
    Words kinds;
    for (int number = 0; number <= std::to_underlying(EventKind::removed); ++number) {
        const auto kind = static_cast<EventKind>(number);
        const bool can_wake = importance_of(kind) >= EventImportance::report || kind == EventKind::order_started;
        if (can_wake && std::ranges::count(kinds, name_of(kind)) == 0) kinds.push_back(name_of(kind));
    }
    return kinds;
}

}  // namespace sandtable::mcp
