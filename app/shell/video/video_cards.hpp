#pragma once

#include <string_view>

#include "app/story/match_report.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// Dims the frame, and names the map and the players.
void draw_title_card(const match::RoomStatus& status, std::string_view map);
/// The height that the captions need at the bottom of the frame. It is the same for all, so that the field stays put.
[[nodiscard]] float caption_strip_height(const MatchReport& report);
/// Draws what happened, with the order behind it and its reason, in that strip.
void draw_turning_point_caption(const match::RoomStatus& status, const MatchReport& report, const TurningPoint& point);
/// Dims the frame, and gives the verdict and the turning points.
void draw_closing_card(const match::RoomStatus& status, const MatchReport& report);

}  // namespace sandtable::app
