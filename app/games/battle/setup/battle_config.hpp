#pragma once

#include "app/session/match_config.hpp"
#include "sim/battle/model/map.hpp"

// The parts of a `MatchConfig` that are specific to the battle.

namespace sandtable::app {

/// A `MatchConfig::unsaved_map`: a map that is in no file, with the rules that its regiments belong to.
struct UnsavedMap {
    battle::Map map;
    std::shared_ptr<const battle::Rulebook> rules;
};

/// Null unless the config has an unsaved map.
[[nodiscard]] const UnsavedMap* unsaved_map_of(const MatchConfig& config);
/// The config's map, or else the shipped map that is balanced for its number of teams.
[[nodiscard]] std::string map_source_of(const MatchConfig& config);
[[nodiscard]] bool has_random_map(const MatchConfig& config);
/// The seat's army, less any type that the rules no longer have. The standard army if that leaves none.
[[nodiscard]] std::vector<battle::UnitIndex> army_of(const MatchConfig& config, Seat seat,
                                                     const battle::Rulebook& rules);

/// The map as the match is played on it: with an army for each seat, and with the config's teams and options.
[[nodiscard]] battle::Map map_with_options(const MatchConfig& config, const battle::Rulebook& rules, battle::Map map);
/// The match of the config's seats, clock and options on `map`.
[[nodiscard]] match::MatchSetup battle_setup(const MatchConfig& config, std::uint64_t seed,
                                             std::shared_ptr<const battle::Rulebook> rules, battle::Map map);
/// Adds or drops bots until the seats suit the scenario, and seats the bots that it names.
void fit_default_seats(MatchConfig& config, const battle::Map& map);
/// Refuses teams that do not suit the seats, or that turn a scenario's orders or goals against an ally.
[[nodiscard]] Result<> check_config_teams(const MatchConfig& config, const battle::Rulebook& rules,
                                          const battle::Map& map);

}  // namespace sandtable::app
