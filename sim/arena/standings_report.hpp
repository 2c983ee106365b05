#pragma once

#include "sim/arena/standings.hpp"

// The standings in words, for the terminal and the window alike.

namespace sandtable::arena {

/// Its first row is the heading, and its first column has the entrants.
using TextTable = std::vector<std::vector<std::string>>;

/// "05:36", or "25 ticks".
[[nodiscard]] std::string match_length_text(const MatchConditions& conditions, Ticks length);
/// Sentences on the terms, the length of the games, and how the seats fared.
[[nodiscard]] std::vector<std::string> summary_of(const Standings& standings, std::span<const GameResult> results);
[[nodiscard]] TextTable ratings_table(const Standings& standings);
/// Each row's share of the games against each column.
[[nodiscard]] TextTable head_to_head_table(const Standings& standings);
/// Only a heading if no program took part.
[[nodiscard]] TextTable agent_stats_table(const Standings& standings);

/// All of the above, in columns.
[[nodiscard]] std::string standings_text(std::span<const GameResult> results);
/// The same figures as one line of JSON.
[[nodiscard]] std::string standings_line(std::span<const GameResult> results);

}  // namespace sandtable::arena
