#include "app/session/game_setup.hpp"

#include <algorithm>

#include "sim/battle/bots/bot.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/hex/bots/bots.hpp"
#include "sim/hex/game/hex_match.hpp"

namespace sandtable::app {

match::SeatSetup GameEntry::seat_for(match::SeatKind kind, std::string_view bot) const {
    if (kind != match::SeatKind::bot) return {kind};
    return {kind, std::string(find_word(bot, bot_names) ? bot : default_bot)};
}

std::span<const GameEntry> game_entries() {
    static const std::array entries{
        GameEntry{battle::game_name, "Battle", battle::bot_names(), battle::default_bot, true},
        GameEntry{hex::game_name, "HexWar", hex::bot_names(), hex::default_bot, false}};
    return entries;
}

const GameEntry& game_named(std::string_view name) {
    const auto found = std::ranges::find(game_entries(), name, &GameEntry::name);
    return found == game_entries().end() ? game_entries().front() : *found;
}

std::span<const replay::GameFormat> known_games() {
    static const std::array games{battle::battle_format(), hex::hex_format()};
    return games;
}

}  // namespace sandtable::app
