#pragma once

#include <cstdint>
#include <vector>

#include "sim/battle/model/frame.hpp"
#include "sim/battle/playtest/heat_grid.hpp"

namespace sandtable::playtest {

/// How one game ended.
struct GameOutcome {
    std::uint64_t seed = 0;
    battle::BattleResult result = {};
    Ticks length = {};
    /// The time that regiments spent jammed, summed over all of them.
    int jam_seconds = 0;

    friend bool operator==(const GameOutcome&, const GameOutcome&) = default;
};

/// What one seat's regiments of one type did, in one game or summed over many.
struct UnitRecord {
    Seat seat;
    battle::UnitIndex type = 0;
    int regiments = 0;
    int routs = 0;
    /// In health points.
    std::int64_t damage_dealt = 0;
    std::int64_t damage_taken = 0;
    /// Each regiment's lost points are credited to its enemies, by their shares of the damage that it took.
    std::int64_t points_destroyed = 0;
    /// A regiment that has left the field, or whose army is broken, has lost all its points.
    std::int64_t points_lost = 0;

    friend bool operator==(const UnitRecord&, const UnitRecord&) = default;
};

/// Adds `more` to the record of its seat and type. `records` stays in order of seat and type.
void add_unit_record(std::vector<UnitRecord>& records, const UnitRecord& more);

/// One seat's heat of one kind in one cell, in one game.
struct HeatSample {
    HeatIndex index = 0;
    std::uint16_t amount = 0;
    /// The second of the battle in which it began.
    std::uint16_t second = 0;

    friend bool operator==(const HeatSample&, const HeatSample&) = default;
};

/// All that a playtest keeps of one game.
struct GameRecord {
    GameOutcome outcome;
    std::vector<UnitRecord> units = {};
    /// In order of index.
    std::vector<HeatSample> heat = {};

    friend bool operator==(const GameRecord&, const GameRecord&) = default;
};

/// The seat's part of the game, from 0 to 1. Allies each have their team's, and a draw is divided among all the teams.
[[nodiscard]] double share_of(const GameOutcome& game, Seat seat, const Teams& teams, std::size_t seats);

}  // namespace sandtable::playtest
