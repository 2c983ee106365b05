#pragma once

#include "app/story/match_report.hpp"
#include "app/ui/panel.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// Fills the rest of the end screen with a table of each regiment's fate, and its damage by cause.
void draw_regiments_page(const ui::Panel& panel, const MatchReport& report, const match::RoomStatus& status);

}  // namespace sandtable::app
