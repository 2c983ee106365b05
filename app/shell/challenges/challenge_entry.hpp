#pragma once

#include <string>
#include <vector>

#include "app/session/match_config.hpp"

namespace sandtable::app {

/// A challenge, as its screen lists it.
struct ChallengeEntry {
    /// Its file's name, under which the best result is kept.
    std::string id;
    std::string name;
    std::string description = {};
    /// The player's goals, in words.
    std::string goal = {};
    /// With a human in each seat of red's team, and the scenario's bots in the others.
    MatchConfig config = {};
    /// The same, with a bot for each of red's allies.
    std::vector<match::SeatSetup> seats_with_bot_allies = {};
    /// What is wrong with its file, if it cannot be played.
    std::string problem = {};

    [[nodiscard]] bool has_allies() const { return seats_with_bot_allies != config.seats; }
    /// Whether a match of that config is this challenge, with nothing changed that could make it easier.
    [[nodiscard]] bool is_played_by(const MatchConfig& other) const {
        return other.game == config.game && other.map == config.map && !other.unsaved_map.has_value() &&
               (other.seats == config.seats || other.seats == seats_with_bot_allies) && other.armies == config.armies &&
               other.teams.empty() && !other.evens_points && !other.has_central_goal;
    }
};

}  // namespace sandtable::app
