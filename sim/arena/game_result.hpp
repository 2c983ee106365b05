#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/quantity.hpp"
#include "sim/core/random_map_name.hpp"
#include "sim/core/result.hpp"
#include "sim/core/seat.hpp"
#include "sim/core/teams.hpp"
#include "sim/match/game.hpp"
#include "sim/match/match_setup.hpp"
#include "sim/match/model_usage.hpp"

namespace sandtable::arena {

/// Format 2 adds teams and the two options beside them. A result with none is still written as format 1. Scores need
/// no new format, since a reader that ignores them still rates the result rightly.
inline constexpr int results_format = 2;

/// The settings that a match was played under, apart from its seed and its entrants.
struct MatchConditions {
    std::string game;
    std::size_t players = 0;
    std::string program;
    std::string rules_fingerprint;
    /// A shipped map's name, a path, or `random_map_name`. Empty for a game with no map.
    std::string map;
    /// The fingerprint of the map that was played, even if that map was random.
    std::string map_fingerprint;
    match::ClockSetup clock;
    /// Set only for a turn-based game, whose length is counted in ticks of this length.
    std::optional<Ticks> tick_length = std::nullopt;
    Teams teams = {};
    bool evens_points = false;
    bool has_central_goal = false;
};

/// One of the match conditions, in a form that can be compared between results.
struct ConditionField {
    std::string_view name;
    /// Equal for results that can be pooled.
    std::string value;
    /// The value as a message shows it.
    std::string text;
};
[[nodiscard]] std::vector<ConditionField> condition_fields(const MatchConditions& conditions);

/// "4", or "3 in teams 1,1,2 with even points".
[[nodiscard]] std::string players_text(const MatchConditions& conditions);

/// How an agent program behaved in one match.
struct AgentReport {
    Seat seat;
    /// As in a shell: 128 plus the signal's number if the program was killed.
    int exit_status = 0;
    /// The program was still running, and the arena ended it.
    bool stopped = false;
    int missed_turns = 0;
    /// How long the game moved this seat's units because the agent gave no orders.
    Ticks unattended = {};
    int calls = 0;
    int refusals = 0;
    /// The total time between each reply and the agent's next call.
    double think_s = 0;
    /// Why the program made the match void. Empty if it did not.
    std::string fault = {};
    /// The path of the file with the program's output.
    std::string log = {};
    /// Only for a player that the arena ran itself.
    std::optional<match::ModelUsage> usage = std::nullopt;
};

/// The result of one attempt at an arena match: one line of a results file.
struct GameResult {
    MatchConditions conditions;
    std::uint64_t seed = 0;
    /// The entrants' names.
    std::vector<std::string> seats;
    /// Counts from 1. A void match is tried again.
    int attempt = 1;
    bool is_void = false;
    /// Empty for a draw.
    std::vector<Seat> winners = {};
    std::string reason = {};
    Ticks length = {};
    bool reached_time_limit = false;
    std::int64_t unit_updates = 0;
    std::string state_hash = {};
    /// The path of the replay. Empty if no replay was kept.
    std::string replay = {};
    std::vector<AgentReport> agents = {};
    /// Empty for a void match, and in older files.
    std::optional<match::FinalScores> scores = std::nullopt;

    /// The same for every attempt at a match, on any machine.
    [[nodiscard]] std::uint64_t match_id() const;
    /// A match counts in the ratings if it has two entrants, and each team is played by one.
    [[nodiscard]] bool is_rated() const;
    [[nodiscard]] bool is_won_by(Seat seat) const;
    /// The first seat of the one team that won. Empty for a draw or a shared win.
    [[nodiscard]] std::optional<Seat> sole_winner() const;
};

/// The JSON line that a results file and `--json` have, without a line end.
[[nodiscard]] std::string result_line(const GameResult& result);
/// Parses a `result_line`. Empty for the line of ratings that ends the output of `arena --json`.
[[nodiscard]] Result<std::optional<GameResult>> read_result(std::string_view line);

}  // namespace sandtable::arena
