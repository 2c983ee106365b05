#pragma once

#include "app/session/match_config.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Draws a button for each seat's team at the right of `row`. `teams` are those of the room, which may be a scenario's.
/// Returns the numbers that a click asks for, which may put every seat on one team.
[[nodiscard]] std::optional<std::vector<int>> draw_team_picker(const ui::Panel& panel, Rect row,
                                                               const MatchConfig& config, const Teams& teams);

/// Fits the config's teams to its number of seats. A new seat has no allies. If one team is all that is left, there
/// are no teams.
void fit_teams_to_seats(MatchConfig& config);

}  // namespace sandtable::app
