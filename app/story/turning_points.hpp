#pragma once

#include "app/story/match_report.hpp"
#include "sim/replay/replay.hpp"

namespace sandtable::app {

/// Something that happened in a match, which a game offers as a turning point.
struct TurningPointCandidate {
    /// Its text says what happened. The change in the chances is added to it if it is chosen.
    TurningPoint point;
    /// The period whose change in the chances it may account for.
    Ticks from = {};
    Ticks until = {};
    std::optional<Seat> gainer = std::nullopt;
    std::optional<Seat> loser = std::nullopt;
    /// How much of that change it claims. Of two candidates for one period, the larger share is the better account.
    float share = 1;
    /// Its interest apart from that change, on the same scale. It counts for less once the match is all but decided.
    float weight = 0;
    /// The game's ids of the incidents that it tells of, so that none is told twice.
    std::vector<int> incidents = {};
};

inline constexpr std::size_t min_turning_points = 3;
inline constexpr std::size_t max_turning_points = 5;

/// Fills in the report's turning points, with the candidates that best account for the swings of its chances.
void choose_turning_points(MatchReport& report, std::vector<TurningPointCandidate> candidates,
                           const replay::Replay& replay);

}  // namespace sandtable::app
