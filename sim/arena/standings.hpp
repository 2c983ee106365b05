#pragma once

#include <span>

#include "sim/arena/game_result.hpp"
#include "sim/arena/ratings.hpp"

namespace sandtable::arena {

struct Score {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    [[nodiscard]] int games() const { return wins + draws + losses; }
    /// From 0 to 1, with a draw as half. Empty with no games.
    [[nodiscard]] std::optional<double> share() const {
        return games() == 0 ? std::nullopt : std::optional((wins + draws / 2.0) / games());
    }
};

/// A program's reports added up, apart from those of void matches.
struct AgentStats {
    int seats = 0;
    double calls = 0;
    double refusals = 0;
    double think_s = 0;
    double missed_turns = 0;
    double unattended_s = 0;
    /// Those that it made void.
    int void_matches = 0;
};

struct EntrantStanding {
    std::string name;
    /// Empty until it has finished a match against another entrant.
    std::optional<Rating> rating;
    /// In those matches.
    Score score;
    /// Against each entrant, in the order of the standings. A match that a third won counts for neither.
    std::vector<Score> against;
    /// Empty for a bot.
    std::optional<AgentStats> conduct;
};

struct Standings {
    /// The best first.
    std::vector<EntrantStanding> entrants;
    /// Apart from the void ones.
    int games = 0;
    int void_games = 0;
    int at_the_time_limit = 0;
    Ticks median_length;
    /// Of the games that one seat won.
    std::vector<int> seat_wins;
    /// Whether every rated entrant is linked to every other by a chain of matches.
    bool is_connected = true;
};

[[nodiscard]] Standings standings_of(std::span<const GameResult> results);

}  // namespace sandtable::arena
