#pragma once

#include <CLI/CLI.hpp>

#include "app/cli/arena_command.hpp"
#include "app/cli/challenge_command.hpp"
#include "app/cli/check_command.hpp"
#include "app/cli/match_flags.hpp"
#include "app/cli/playtest_command.hpp"
#include "app/cli/rate_command.hpp"
#include "app/cli/replay_command.hpp"

// Declares each command's flags to CLI11, with their --help texts.

namespace sandtable::app {

/// The flags of `sandtable bench`.
struct BenchFlags {
    std::string subject;
    int seconds = 10;
};

void add_match_flags(CLI::App& command, MatchFlags& flags);
CLI::App* add_replay_command(CLI::App& program, ReplayFlags& flags, MatchFlags& match);
CLI::App* add_edit_command(CLI::App& program, MatchFlags& flags);
CLI::App* add_script_command(CLI::App& program, std::string& file, MatchFlags& match);
CLI::App* add_check_command(CLI::App& program, CheckFlags& flags);
CLI::App* add_models_command(CLI::App& program, MatchFlags& flags);
CLI::App* add_bridge_command(CLI::App& program, BridgeFlags& flags);
CLI::App* add_arena_command(CLI::App& program, ArenaFlags& flags, MatchFlags& match);
CLI::App* add_playtest_command(CLI::App& program, PlaytestFlags& flags, MatchFlags& match);
CLI::App* add_challenge_command(CLI::App& program, ChallengeFlags& flags, MatchFlags& match);
CLI::App* add_rate_command(CLI::App& program, RateFlags& flags, MatchFlags& match);
CLI::App* add_bench_command(CLI::App& program, BenchFlags& flags, MatchFlags& match);

}  // namespace sandtable::app
