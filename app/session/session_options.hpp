#pragma once

#include <filesystem>

#include "app/players/player_options.hpp"
#include "app/session/match_factory.hpp"
#include "mcp/http/server.hpp"

namespace sandtable::app {

/// A moment of a replay to play on from, in place of a new match.
struct BranchConfig {
    std::filesystem::path file;
    /// The replay's end, if empty.
    std::optional<Ticks> time;
    /// Nobody chose a clock, so the replay's own is used. Default seats are the replay's too.
    bool clock_is_default = false;
    /// If the replay's own clock is lockstep, its turns ignore the speed.
    bool plays_lockstep_at_once = false;
    /// The map, the rules or the seed change, so a new match starts as that moment stands, with its clock at 0.
    bool is_changed = false;
};

inline constexpr int most_rooms = 64;

/// How a session starts, as the command line asks.
struct SessionOptions {
    GameList games;
    MatchConfig match;
    std::optional<BranchConfig> branch;
    std::optional<std::filesystem::path> rules_file;
    /// If false, the rooms wait in the lobby.
    bool starts = true;
    /// How many rooms play `match`. With 0, a session that has no window begins empty.
    int rooms = 1;
    /// Each gets a room of its own, after those that play `match`.
    std::vector<MatchConfig> other_matches;
    players::PlayerOptions players;
    mcp::ListenOptions listen;
    /// Holds `assets` and `shaders`.
    std::filesystem::path share_dir;
    std::filesystem::path data_dir;
    /// If false, matches are still recorded, but only in memory.
    bool saves_replays = true;
    /// For contests: no bridge key, no observer or dev, and no replay on disk until its match has ended.
    bool sealed = false;
    bool writes_bridge_key = true;
    bool has_window = true;
    /// An arena opens and ends its own matches, and a window may only watch them.
    bool is_arena = false;
    bool json = false;
    bool exit_when_done = false;
    /// Each room begins a new match when its agents have had time to read the result.
    bool repeats = false;

    [[nodiscard]] std::filesystem::path arena_dir() const { return data_dir / "arena"; }
    [[nodiscard]] std::filesystem::path replays_dir() const { return data_dir / "replays"; }
    [[nodiscard]] std::filesystem::path shaders_dir() const { return share_dir / "shaders"; }
    [[nodiscard]] AssetPaths asset_paths() const { return {share_dir / "assets", data_dir / "maps", rules_file}; }
};

/// Reads every game's rules and maps, as a session with these options would.
[[nodiscard]] inline Result<MatchFactories> open_factories(const SessionOptions& options) {
    return MatchFactories::open(options.games, options.asset_paths());
}

}  // namespace sandtable::app
