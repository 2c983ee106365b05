#pragma once

#include <span>

#include "app/arena/entrant.hpp"
#include "app/session/match_config.hpp"
#include "sim/arena/game_result.hpp"

namespace sandtable::app {

/// A match that is ready to be played, and its result with the outcome still blank.
struct PlannedMatch {
    match::MatchSetup setup;
    arena::GameResult result;
};

/// The game, map, rules and clock of an arena. They are read once, so that editing a file cannot change a run.
class ArenaConfig {
public:
    /// Takes the game, the map and the clock from `choice`. If it names no map, each match gets a random map.
    [[nodiscard]] static Result<ArenaConfig> open(const content::AssetCatalog& library, MatchConfig choice);

    /// The number of armies, if the map is a scenario.
    [[nodiscard]] std::optional<std::size_t> fixed_seats() const;
    /// Whether entrants may bring their own armies, because the map places none.
    [[nodiscard]] bool takes_armies() const;
    /// Safe to call from any thread.
    [[nodiscard]] PlannedMatch plan_match(std::span<const Entrant> seats, std::uint64_t seed) const;

private:
    ArenaConfig() = default;

    MatchConfig choice_;
    std::shared_ptr<const battle::Rulebook> rules_;
    /// Empty for random maps.
    std::optional<battle::Map> map_;
    std::string map_source_;
};

}  // namespace sandtable::app
