#include "app/games/hex/story/hex_event_text.hpp"

#include <fmt/format.h>

#include "app/story/player_names.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {

namespace {

/// Follows the player's name. `{}` is the owner of the hex that was attacked.
std::string_view outcome_pattern(hex::ActionOutcome outcome) {
    using enum hex::ActionOutcome;
    switch (outcome) {
        case rallied: return "rallied for energy";
        case fortified: return "fortified a hex";
        case expanded: return "claimed a neutral hex";
        case collided: return "went for the same hex as a rival, and it stayed neutral";
        case captured: return "took a hex from {}";
        case even: return "attacked {}, and both lost power";
        case repulsed: return "attacked {}, and lost power";
        case outdone: return "attacked {}, but a stronger rival took the hex";
        case neutralised: return "attacked {}, tied with a rival, and left the hex neutral";
    }
    std::unreachable();
}

std::string attacked_player(const match::Event& event, const match::PlayerSnapshot& snapshot) {
    for (Seat seat; seat.index < snapshot.status.participants.size(); ++seat.index) {
        if (event.text.contains(fmt::format(" attacks {}'s ", seat.colour()))) return player_name(snapshot, seat);
    }
    return "a rival";
}

}  // namespace

std::optional<hex::ActionOutcome> outcome_in(const match::Event& event) {
    for (const auto& [key, value] : event.subjects) {
        if (key != "outcome") continue;
        if (const auto index = find_word(value, hex::outcome_names)) return static_cast<hex::ActionOutcome>(*index);
    }
    return std::nullopt;
}

std::string plain_hex_text(const match::Event& event, const match::PlayerSnapshot& snapshot) {
    if (!event.seat || event.seat->index >= snapshot.status.participants.size()) return event.text;
    const std::string player = player_name(snapshot, *event.seat);
    if (event.kind == "eliminated") return as_sentence(player + " went out, with no hex left");
    const auto outcome = outcome_in(event);
    if (!outcome) return event.text;
    return as_sentence(player + " " +
                       fmt::format(fmt::runtime(outcome_pattern(*outcome)), attacked_player(event, snapshot)));
}

std::vector<FeedLine> hex_feed(std::span<const match::Event* const> events, const match::PlayerSnapshot& snapshot,
                               std::size_t most) {
    std::vector<FeedLine> lines;
    for (const match::Event* event : events) {
        // The event with the reason comes just before that of its action.
        if (event->kind == "order" && !lines.empty() && lines.back().event->seat == event->seat) {
            lines.back().reason = event->reason;
            continue;
        }
        if (lines.size() == most) break;
        const bool is_action = event->kind == "action";
        lines.push_back({event, plain_hex_text(*event, snapshot), event->reason,
                         is_action ? FeedTone::plain : FeedTone::usual, is_action || event->kind == "eliminated"});
    }
    return lines;
}

}  // namespace sandtable::app
