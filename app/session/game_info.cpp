#include "app/session/game_info.hpp"

#include <algorithm>

namespace sandtable::app {

match::SeatSetup GameInfo::seat_for(match::SeatKind kind, std::string_view bot) const {
    if (kind != match::SeatKind::bot) return {kind};
    return {kind, std::string(find_word(bot, bot_names) ? bot : default_bot)};
}

const GameInfo& game_named(GameList games, std::string_view name) {
    const auto found = std::ranges::find(games, name, &GameInfo::name);
    return found == games.end() ? games.front() : *found;
}

std::vector<replay::GameFormat> replay_formats(GameList games) {
    std::vector<replay::GameFormat> formats;
    for (const GameInfo& game : games) formats.push_back(game.replay_format);
    return formats;
}

}  // namespace sandtable::app
