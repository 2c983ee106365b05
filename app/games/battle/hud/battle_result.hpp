#pragma once

#include "app/shell/match_controller.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Draws the battle's part of the end screen. Only the report can tell the killed from those who fled.
void draw_battle_result(ui::Panel& panel, const MatchController& controller, const MatchReport* report);

}  // namespace sandtable::app
