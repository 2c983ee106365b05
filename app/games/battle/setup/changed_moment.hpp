#pragma once

#include "app/games/battle/setup/battle_config.hpp"
#include "app/games/battle/setup/moment_scenario.hpp"

namespace sandtable::app {

/// What is to differ from the match that a moment was taken from.
struct MomentChanges {
    /// Gives the terrain, and the goals, time limit and briefing if it has any. Its armies are not used.
    std::optional<battle::Map> map;
    /// Null to keep the match's own.
    std::shared_ptr<const battle::Rulebook> rules;
};

/// The moment as a match to play, with the time that was left. Adds to `notes` whatever had to give way to the changes.
[[nodiscard]] Result<UnsavedMap> changed_moment(MomentScenario moment, const MomentChanges& changes,
                                                std::vector<std::string>& notes);

}  // namespace sandtable::app
