#include "app/games/battle/story/battle_feed.hpp"

#include <algorithm>

#include "app/games/battle/story/battle_event_text.hpp"
#include "app/games/battle/story/battle_order_text.hpp"

namespace sandtable::app {

namespace {

using FeedEvents = std::span<const match::Event* const>;

/// Contact comes and goes in a crowd, and the rules report each touch.
bool repeats_a_clash(const match::Event& event, FeedEvents earlier) {
    constexpr Ticks same_fight_within = 30_s;
    const EventFacts facts = facts_of(event);
    for (const match::Event* other : earlier) {
        if (event.time - other->time > same_fight_within) break;
        if (other->kind != event.kind) continue;
        const EventFacts before = facts_of(*other);
        const bool is_same_way = before.actor == facts.actor && before.target == facts.target;
        if (is_same_way && before.kind == facts.kind && before.arc == facts.arc && (before.charged || !facts.charged))
            return true;
        const bool is_same_pair = is_same_way || (before.actor == facts.target && before.target == facts.actor);
        const bool is_news = facts.arc != battle::Arc::front || facts.kind != battle::EventKind::clash;
        if (is_same_pair && !is_news) return true;
    }
    return false;
}

/// A regiment that breaks for good flees and leaves the battle at once, and one line says both.
bool is_told_by(const match::Event& flight, std::span<const FeedLine> later) {
    return std::ranges::any_of(later, [&](const FeedLine& line) {
        return line.event->kind == "destroyed" && line.event->time - flight.time <= 1_s &&
               line.event->subjects == flight.subjects;
    });
}

/// Takes the first of `events`, and those that a player gave with it, and returns them in the order given.
std::vector<const match::Event*> take_group_order(std::span<const match::Event*> events) {
    const match::Event& last = *events.front();
    const std::string gist = order_gist(last);
    std::vector<const match::Event*> orders;
    for (const match::Event*& other : events) {
        if (other == nullptr) continue;
        if (other->time != last.time) break;
        if (other->kind == last.kind && other->seat == last.seat && other->reason == last.reason &&
            order_gist(*other) == gist)
            orders.insert(orders.begin(), std::exchange(other, nullptr));
    }
    return orders;
}

FeedTone tone_of(const match::Event& event) {
    if (event.kind == "flee" || event.kind == "destroyed") return FeedTone::loss;
    return event.kind == "goal" ? FeedTone::goal : FeedTone::usual;
}

}  // namespace

std::vector<FeedLine> battle_feed(FeedEvents events, const BattleNames& names, std::size_t most) {
    std::vector<const match::Event*> untold(events.begin(), events.end());
    std::vector<FeedLine> lines;
    for (std::size_t index = 0; index < events.size() && lines.size() < most; ++index) {
        const match::Event& event = *events[index];
        // A clash event follows each charge within seconds and says more. A plan's progress is visible on the field.
        if (untold[index] == nullptr || event.kind == "charge" || event.kind == "order_done" ||
            event.kind == "order_started")
            continue;
        if (event.kind == "clash" && repeats_a_clash(event, events.subspan(index + 1))) continue;
        if (event.kind == "flee" && is_told_by(event, lines)) continue;
        if (event.kind == "order") {
            const std::vector<const match::Event*> orders = take_group_order(std::span(untold).subspan(index));
            lines.push_back({&event, plain_order_text(orders, names), event.reason});
        } else {
            lines.push_back({&event, plain_event_text(event, names), event.reason, tone_of(event)});
        }
    }
    return lines;
}

}  // namespace sandtable::app
