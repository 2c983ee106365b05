#pragma once

#include <span>

#include "app/arena/entrant.hpp"
#include "app/session/match_factory.hpp"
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
    /// Takes the game, the map, the teams and the clock from `config`. If it names no map, each match gets a random
    /// map.
    [[nodiscard]] static Result<ArenaConfig> open(const MatchFactory& factory, MatchConfig config);

    [[nodiscard]] const MatchTemplate& match_template() const { return *template_; }
    /// Those of the config, or else those of the scenario.
    [[nodiscard]] Teams teams() const { return config_.teams.empty() ? template_->teams() : Teams(config_.teams); }
    /// Safe to call from any thread.
    [[nodiscard]] PlannedMatch plan_match(std::span<const Entrant> seats, std::uint64_t seed) const;

private:
    ArenaConfig(MatchConfig config, std::shared_ptr<const MatchTemplate> match_template)
        : config_(std::move(config)), template_(std::move(match_template)) {}

    MatchConfig config_;
    std::shared_ptr<const MatchTemplate> template_;
};

}  // namespace sandtable::app
