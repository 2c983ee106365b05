#pragma once

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// The flags of `sandtable arena` that are not match options, as they were typed.
struct ArenaFlags {
    /// The values of `--entrants`, each a comma-separated list.
    std::vector<std::string> lists;
    std::vector<std::string> entrants;
    std::optional<std::string> games;
    std::optional<std::string> players;
    std::optional<std::string> jobs;
    std::string shard = "1/1";
    std::optional<std::string> out;
    bool retry_void = false;
    bool in_window = false;
    bool is_anchored = false;
    /// Whether `--speed` and `--port` were given. If not, the arena uses its own defaults.
    bool has_speed = false;
    bool has_port = false;
};

[[nodiscard]] Result<> run_arena_command(const ArenaFlags& flags, MatchFlags match);

}  // namespace sandtable::app
