#include "app/games/hex/story/hex_headlines.hpp"

#include <fmt/format.h>

#include "app/games/hex/story/hex_chances.hpp"
#include "app/games/hex/story/hex_event_text.hpp"
#include "app/story/headline_queue.hpp"
#include "app/story/lead_changes.hpp"
#include "app/story/player_names.hpp"
#include "sim/core/end_match_command.hpp"
#include "sim/core/text.hpp"
#include "sim/hex/model/view.hpp"

namespace sandtable::app {

namespace {

Headline hex_result_headline(const match::PlayerSnapshot& snapshot, const match::MatchResult& result) {
    const Ticks time = snapshot.status.time;
    if (result.winners.empty()) {
        return {time, HeadlineKind::result, "No winner",
                result.reason == EndMatch::reason ? "The host ended the game" : "The last players went out together"};
    }
    std::vector<std::string> names;
    for (const Seat winner : result.winners) names.push_back(player_name(snapshot, winner));
    const auto hexes = static_cast<std::size_t>(snapshot.view_as<hex::View>()->board.hexes(result.winners.front()));
    std::string text = fmt::format("{} {} with {}", join_words(names, "and"),
                                   names.size() > 1 ? "shared the win" : "won", pluralize(hexes, "hex", "hexes"));
    if (result.reason == "most_power") text += ", ahead only on power";
    if (result.reason == "most_energy") text += ", ahead only on energy";
    if (names.size() > 1) return {time, HeadlineKind::result, "Shared win", as_sentence(text)};
    const bool is_defeat = snapshot.viewer && snapshot.viewer != result.winners.front();
    return {time, HeadlineKind::result, is_defeat ? "Defeat" : "Victory", as_sentence(text), result.winners.front()};
}

}  // namespace

std::vector<Headline> hex_headlines(const match::PlayerSnapshot& snapshot, const MatchStats* stats) {
    std::vector<Headline> headlines = lead_changes(hex_chance_history(snapshot, stats), snapshot.status.teams, false,
                                                   [&](Seat seat) { return player_name(snapshot, seat); });
    bool has_first_blood = false;
    for (std::size_t index = snapshot.events.oldest(); index < snapshot.events.size(); ++index) {
        const match::Event& event = snapshot.events[index];
        if (event.kind == "eliminated") {
            headlines.push_back({event.time, HeadlineKind::elimination, "Out", plain_hex_text(event, snapshot)});
        } else if (!has_first_blood && outcome_in(event) == hex::ActionOutcome::captured) {
            has_first_blood = true;
            headlines.push_back(
                {event.time, HeadlineKind::first_blood, "First blood", plain_hex_text(event, snapshot), event.seat});
        }
    }
    if (snapshot.status.result) headlines.push_back(hex_result_headline(snapshot, *snapshot.status.result));
    sort_headlines(headlines);
    return headlines;
}

}  // namespace sandtable::app
