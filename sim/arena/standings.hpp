#pragma once

#include <span>

#include "sim/arena/anchors.hpp"
#include "sim/arena/comparisons.hpp"
#include "sim/arena/game_result.hpp"
#include "sim/arena/ratings.hpp"

namespace sandtable::arena {

/// Counts of wins, draws and losses.
struct Score {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    [[nodiscard]] int games() const { return wins + draws + losses; }
    /// The fraction of games won, with a draw as half a win. Empty if there are no games.
    [[nodiscard]] std::optional<double> share() const {
        return games() == 0 ? std::nullopt : std::optional((wins + draws / 2.0) / games());
    }
};

/// The totals of an agent program's reports, leaving out void matches.
struct AgentStats {
    int seats = 0;
    double calls = 0;
    double refusals = 0;
    double think_s = 0;
    double missed_turns = 0;
    double unattended_s = 0;
    /// The number of matches that the program made void.
    int void_matches = 0;
    /// Empty unless the arena ran the player itself.
    std::optional<match::TokenUsage> usage = std::nullopt;
};

/// One entrant's row in the standings.
struct EntrantStanding {
    std::string name;
    /// Empty until the entrant has finished a match against another entrant, or is linked to an anchor if there are
    /// any.
    std::optional<Rating> rating;
    /// The score in matches against other entrants.
    Score score;
    /// The score against each entrant, in the order of the standings. A match won by a third entrant is not counted.
    std::vector<Score> against;
    /// Empty for a bot.
    std::optional<AgentStats> agent_stats;
};

/// The ranked entrants of an arena, and statistics over all its matches.
struct Standings {
    /// Sorted by rating, best first.
    std::vector<EntrantStanding> entrants;
    /// Void games are not included.
    int games = 0;
    int void_games = 0;
    int at_the_time_limit = 0;
    Ticks median_length;
    /// The games that a single seat or team won, and how many of them each seat won.
    int decided = 0;
    std::vector<int> seat_wins;
    /// Whether every rated entrant is linked to every other by a chain of matches. With anchors, to an anchor.
    bool is_connected = true;
    Comparisons comparisons = {};
    bool is_anchored = false;
    /// Sentences on the anchors, and on how far the ratings can be compared with others.
    std::vector<std::string> scale_notes = {};
};

[[nodiscard]] Standings standings_of(std::span<const GameResult> results, const Anchors& anchors = {});

}  // namespace sandtable::arena
