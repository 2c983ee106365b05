#pragma once

#include <span>

#include "sim/core/text.hpp"
#include "sim/match/match_setup.hpp"
#include "sim/replay/game_format.hpp"

namespace sandtable::app {

/// What the command line and the lobby need to know of a game.
struct GameEntry {
    std::string_view name;
    std::string_view title;
    Words bot_names;
    std::string_view default_bot;
    /// Whether it is played on a map, with armies and a rules file.
    bool has_map = false;

    /// A bot's seat goes to `bot`, or to the default one if this game has none of that name.
    [[nodiscard]] match::SeatSetup seat_for(match::SeatKind kind, std::string_view bot = {}) const;
};

/// The first is the default.
[[nodiscard]] std::span<const GameEntry> game_entries();
/// The default, for a name that no entry has.
[[nodiscard]] const GameEntry& game_named(std::string_view name);

/// Every game whose replays this program can show.
[[nodiscard]] std::span<const replay::GameFormat> known_games();

}  // namespace sandtable::app
