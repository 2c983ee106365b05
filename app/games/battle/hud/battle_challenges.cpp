#include "app/games/battle/hud/battle_challenges.hpp"

#include <cctype>

#include "app/games/battle/hud/goal_texts.hpp"
#include "sim/battle/bots/bot_factory.hpp"
#include "sim/battle/content/asset_catalog.hpp"

namespace sandtable::app {
namespace {

/// The goals of red's team, as alternatives.
std::string challenge_goal_text(const battle::Map& map) {
    std::vector<battle::GoalStatus> goals;
    goals.reserve(map.goals.size());
    for (const battle::Goal& goal : map.goals) goals.push_back({goal});
    std::vector<std::string> sentences;
    for (const battle::Goal& goal : map.goals) {
        if (!map.teams().same_team(goal.seat, Seat{})) continue;
        const battle::RegimentSpec* regiment = goal.regiment ? map.find_regiment(*goal.regiment) : nullptr;
        std::string& sentence =
            sentences.emplace_back(goal_sentence(goals, goal, regiment != nullptr ? regiment->name : ""));
        sentence.front() = static_cast<char>(std::tolower(sentence.front()));
    }
    return sentences.empty() ? "Defeat the enemy" : capitalised(join_words(sentences));
}

void fill_challenge(ChallengeEntry& entry, const battle::Map& map) {
    entry.name = map.name;
    entry.description = map.description;
    entry.goal = challenge_goal_text(map);
    for (Seat seat; seat.index < map.armies.size(); ++seat.index) {
        const std::string& named = map.armies[seat.index].bot;
        const match::SeatSetup bot{match::SeatKind::bot, named.empty() ? std::string(battle::default_bot) : named};
        const match::SeatSetup human{match::SeatKind::human};
        entry.config.seats.push_back(map.teams().same_team(seat, Seat{}) ? human : bot);
        entry.seats_with_bot_allies.push_back(seat == Seat{} ? human : bot);
    }
}

}  // namespace

std::vector<ChallengeEntry> list_battle_challenges(const Session& session) {
    // Without the user's maps, so that a map of the same name cannot take a challenge's place.
    const auto shipped = content::AssetCatalog::open(session.options().asset_paths().assets);
    if (!shipped) return {};
    std::vector<ChallengeEntry> entries;
    for (const std::string& id : shipped->challenge_names()) {
        ChallengeEntry& entry = entries.emplace_back(ChallengeEntry{id, id});
        entry.config.game = battle::game_name;
        entry.config.map = shipped->map_file(id).value_or(id).string();
        if (const auto map = shipped->load_map(id); !map) {
            entry.problem = map.error().message;
        } else if (map->armies.empty()) {
            entry.problem = in_quotes(id) + " has no armies, so it is no challenge.";
        } else {
            fill_challenge(entry, *map);
        }
    }
    return entries;
}

}  // namespace sandtable::app
