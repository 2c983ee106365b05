#pragma once

#include "sim/arena/standings.hpp"

// The standings as text, for both the terminal and the window.

namespace sandtable::arena {

/// Rows of text cells. The first row is the heading, and the first column has the entrants.
using TextTable = std::vector<std::vector<std::string>>;

/// Aligns the table for a terminal. Each row begins with a line end.
[[nodiscard]] std::string in_columns(const TextTable& table);

/// A match's length as "05:36", or as "25 ticks" for a turn-based game.
[[nodiscard]] std::string match_length_text(const MatchConditions& conditions, Ticks length);
/// Sentences about the conditions, the length of the games, and the wins by seat.
[[nodiscard]] std::vector<std::string> summary_of(const Standings& standings, std::span<const GameResult> results);
[[nodiscard]] TextTable ratings_table(const Standings& standings);
/// The fraction of games that each row's entrant won against each column's entrant.
[[nodiscard]] TextTable head_to_head_table(const Standings& standings);
/// Has only its heading if no agent program took part.
[[nodiscard]] TextTable agent_stats_table(const Standings& standings);
/// Tokens and cost. Has only its heading if no model or coding client took part.
[[nodiscard]] TextTable usage_table(const Standings& standings);

/// The summary and all the tables, aligned in columns.
[[nodiscard]] std::string standings_text(std::span<const GameResult> results, const Anchors& anchors = {});
/// The same figures as one line of JSON.
[[nodiscard]] std::string standings_line(std::span<const GameResult> results, const Anchors& anchors = {});

}  // namespace sandtable::arena
