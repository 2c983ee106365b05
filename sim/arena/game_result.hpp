#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/quantity.hpp"
#include "sim/core/result.hpp"
#include "sim/core/seat.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::arena {

inline constexpr int results_format = 1;

/// What a match was played under, apart from its seed and its entrants.
struct MatchConditions {
    std::string game;
    std::size_t players = 0;
    std::string program;
    std::string rules_fingerprint;
    /// A shipped map's name, a path, or "random". Empty for a game with no map.
    std::string map;
    /// Of this match's own map, even if that is a random one.
    std::string map_fingerprint;
    match::ClockSetup clock;
    /// Only for a game of turns, which counts its length in these.
    std::optional<Ticks> tick_length = std::nullopt;
};

/// One way in which results can be unlike.
struct ConditionField {
    std::string_view name;
    /// The same for results that can be pooled.
    std::string value;
    /// For a message.
    std::string text;
};
[[nodiscard]] std::vector<ConditionField> condition_fields(const MatchConditions& conditions);

/// How a program did at its seat.
struct AgentReport {
    Seat seat;
    /// As a shell gives it: 128 and the signal's number if it was killed.
    int exit_status = 0;
    /// It was still running, and the arena ended it.
    bool stopped = false;
    int missed_turns = 0;
    /// As in `match::Tally`.
    Ticks unattended = {};
    int calls = 0;
    int refusals = 0;
    /// From each reply to its next call, in all.
    double think_s = 0;
    /// How it made the match void, if it did.
    std::string fault = {};
    /// The file with what it printed.
    std::string log = {};
};

struct GameResult {
    MatchConditions conditions;
    std::uint64_t seed = 0;
    /// The entrants' names.
    std::vector<std::string> seats;
    /// From 1. A void match is tried again.
    int attempt = 1;
    bool is_void = false;
    /// Empty for a draw.
    std::vector<Seat> winners = {};
    std::string reason = {};
    Ticks length = {};
    bool reached_time_limit = false;
    std::int64_t unit_updates = 0;
    std::string state_hash = {};
    /// Empty if none was kept.
    std::string replay = {};
    std::vector<AgentReport> agents = {};

    /// The same for each attempt at a match, wherever it is played.
    [[nodiscard]] std::uint64_t match_id() const;
    [[nodiscard]] bool is_won_by(Seat seat) const;
};

/// As a results file and `--json` have it, with no line end.
[[nodiscard]] std::string result_line(const GameResult& result);
/// Empty for the line of ratings that `arena --json` ends with.
[[nodiscard]] Result<std::optional<GameResult>> read_result(std::string_view line);

}  // namespace sandtable::arena
