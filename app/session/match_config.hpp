#pragma once

#include <algorithm>
#include <any>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/seat.hpp"
#include "sim/core/teams.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::app {

/// A match as the command line, the lobby or the editor asks for it. A `MatchFactory` turns it into a `MatchSetup`.
struct MatchConfig {
    /// A `GameInfo::name`.
    std::string game;
    std::vector<match::SeatSetup> seats;
    /// A map's name or file. If empty, the game picks one for the number of seats.
    std::optional<std::string> map;
    /// A map that is in no file, as the game's own type. It takes the place of `map`.
    std::any unsaved_map;
    match::ClockSetup clock;
    /// If empty, the scenario's seed, or else a fresh one.
    std::optional<std::uint64_t> seed;
    /// Nobody chose the seats, so bots may be added or dropped to suit a scenario.
    bool seats_are_default = false;
    /// Each seat's unit types, or none for the standard army. They are ids, since the rules may be reloaded.
    std::array<std::vector<std::string>, max_seats> armies;
    /// Each seat's team. If empty, the scenario's teams, or else none.
    std::vector<int> teams;
    /// A team with fewer points than another gets more regiments.
    bool evens_points = false;
    /// A team also wins by holding the middle of the field.
    bool has_central_goal = false;

    /// The number of sides, for which a map should be symmetric.
    [[nodiscard]] std::size_t team_count() const {
        return teams.size() == seats.size() ? std::max(Teams(teams).count(seats.size()), min_seats) : seats.size();
    }
};

}  // namespace sandtable::app
