#pragma once

#include <optional>
#include <string>

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// The flags of `sandtable playtest`, as they were typed.
struct PlaytestFlags {
    std::string games = "200";
    std::optional<std::string> against;
    std::optional<std::string> sweep;
    std::optional<std::string> picture;
    std::optional<std::string> heat;
    std::optional<std::string> jobs;
    std::string shard = "1/1";
    std::optional<std::string> out;
};

/// Plays many games of bots on one map, and reports on them. On Ctrl-C it reports on the games so far.
[[nodiscard]] Result<> run_playtest_command(const PlaytestFlags& flags, const MatchFlags& match);

}  // namespace sandtable::app
