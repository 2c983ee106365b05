#pragma once

#include "app/shell/game_hud.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::app {

// The goals in words for a person, who sees their places on the field and needs no coordinates.

/// "A" for the first of the goals' places, and so on. Empty if they have only one place.
[[nodiscard]] std::string goal_place_letter(std::span<const battle::GoalStatus> goals, const Circle& place);
/// "Hold the circle for 1:30". `regiment_name` is that of the goal's regiment, if it is known.
[[nodiscard]] std::string goal_sentence(std::span<const battle::GoalStatus> goals, const battle::Goal& goal,
                                        std::string_view regiment_name);
/// The goal's text and progress. It names an enemy's regiment only while that is in sight.
[[nodiscard]] GoalLine goal_line_of(const battle::View& view, const battle::GoalStatus& goal);
/// Those of the viewer's team come first.
[[nodiscard]] std::vector<GoalLine> goal_lines_of(const battle::View& view);
/// As `GameHud::deciding_goals`.
[[nodiscard]] std::vector<std::string> deciding_goals_of(const battle::View& view);
[[nodiscard]] BriefingText briefing_of(const battle::View& view);

}  // namespace sandtable::app
