#pragma once

#include <memory>
#include <span>
#include <vector>

#include "app/session/bot_ladder.hpp"
#include "app/story/headline.hpp"
#include "app/story/win_chances.hpp"
#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"
#include "sim/match/match_setup.hpp"
#include "sim/replay/game_format.hpp"

namespace sandtable::match {
struct PlayerSnapshot;
}
namespace sandtable::replay {
class Playback;
}

namespace sandtable::app {

struct AssetPaths;
class MatchFactory;
struct MatchReport;
class MatchStats;

/// What a session needs of a game: its names, its bots, and how to make and record its matches.
struct GameInfo {
    /// As flags, files and replies give it.
    std::string_view name;
    /// As the window shows it.
    std::string_view title;
    Words bot_names;
    std::string_view default_bot;
    BotLadder ladder;
    /// Whether it is played on a map, with armies and a rules file.
    bool has_map = false;
    replay::GameFormat replay_format;
    /// The stats before the first view. Null if the game's views hold their own history.
    std::shared_ptr<const MatchStats> empty_stats = nullptr;
    /// Reads the game's files.
    Result<std::shared_ptr<MatchFactory>> (*open_factory)(const AssetPaths&) = nullptr;

    /// For a player, an estimate from what its own view holds.
    WinChances (*win_chances)(const match::PlayerSnapshot& snapshot) = nullptr;
    /// All that the viewer has had so far, oldest first. `stats` are the same viewer's, up to the snapshot.
    std::vector<Headline> (*headlines)(const match::PlayerSnapshot& snapshot, const MatchStats* stats) = nullptr;
    /// `game` is this game.
    MatchReport (*make_report)(replay::Playback& playback, const GameInfo& game) = nullptr;
    /// The match as the game's script in a web page reads it.
    Json (*make_page_data)(replay::Playback& playback) = nullptr;

    /// A bot's seat goes to `bot`, or to the default bot if this game has none of that name.
    [[nodiscard]] match::SeatSetup seat_for(match::SeatKind kind, std::string_view bot = {}) const;
};

/// The games that a session can host. The first is the default.
using GameList = std::span<const GameInfo>;

/// The default game, for an unknown or empty name.
[[nodiscard]] const GameInfo& game_named(GameList games, std::string_view name);
[[nodiscard]] std::vector<replay::GameFormat> replay_formats(GameList games);

}  // namespace sandtable::app
