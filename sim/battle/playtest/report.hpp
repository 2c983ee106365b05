#pragma once

#include <string>
#include <vector>

#include "sim/arena/estimate.hpp"
#include "sim/battle/playtest/findings.hpp"
#include "sim/battle/playtest/variant.hpp"
#include "sim/battle/playtest/variant_stats.hpp"

namespace sandtable::playtest {

/// How often a seat won. Allies have their team's figures.
struct SeatShare {
    Seat seat;
    std::string player;
    std::size_t wins = 0;
    /// From 0 to 1. A draw is divided among all the teams.
    arena::Estimate share = {};
};

/// The lengths of the games, in seconds.
struct Lengths {
    double shortest = 0;
    double median = 0;
    double longest = 0;
    arena::Estimate mean = {};
};

/// How many games ended in one way.
struct EndingCount {
    battle::EndReason ending = battle::EndReason::time_limit;
    std::size_t games = 0;
};

/// What one seat's regiments of one type did. Damage is the mean for one regiment in one game.
struct UnitSummary {
    Seat seat;
    std::string id;
    std::string name;
    /// The number in the army, and the price of each.
    int regiments = 0;
    int points = 0;
    double damage_dealt = 0;
    double damage_taken = 0;
    /// The share of its points that it lost, and the times that a regiment routed in a game.
    double losses = 0;
    double routs = 0;
    /// The enemy's points that it destroyed, for each of its own.
    double worth = 0;
};

/// What the games of one variant show.
struct Report {
    std::size_t games = 0;
    std::size_t draws = 0;
    std::vector<SeatShare> seats = {};
    /// The share of each team on an even map.
    double fair_share = 0;
    /// Whether the map is even, in a sentence or two.
    std::string verdict = {};
    std::vector<Finding> findings = {};
    Lengths lengths = {};
    /// The commonest first.
    std::vector<EndingCount> endings = {};
    std::vector<UnitSummary> units = {};
    /// For a game, summed over its regiments.
    arena::Estimate jam_seconds = {};
};

[[nodiscard]] Report report_of(const Variant& variant, const VariantStats& stats);

}  // namespace sandtable::playtest
