#pragma once

#include "app/story/match_report.hpp"
#include "app/ui/panel.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// Fills the rest of the end screen with the chances, the best regiment and the turning points. `status` is that of the
/// match's end. Returns the point that was clicked.
[[nodiscard]] const TurningPoint* draw_turning_points_page(const ui::Panel& panel, const MatchReport& report,
                                                           const match::RoomStatus& status);

}  // namespace sandtable::app
