#pragma once

#include <span>

#include "app/shell/match_controller.hpp"
#include "app/story/win_chances.hpp"
#include "app/ui/painter.hpp"

namespace sandtable::app {

/// The chances at the moment that the field shows, which in a turn recap is before the snapshot's.
[[nodiscard]] WinChances shown_chances(const MatchController& controller);
/// Whether the chances rest on one army's partial view.
[[nodiscard]] bool shows_estimate(const MatchController& controller);

/// Draws a bar that the teams share by their chances. A team's part has a stripe in each of its colours, and its
/// percentage if there is room.
void draw_chance_bar(const ui::Painter& painter, Rect box, const WinChances& chances, const match::RoomStatus& status);
/// Draws each team's chance over time as a band. The bands are stacked, with the first team's on top.
void draw_chance_chart(const ui::Painter& painter, const Rect& box, std::span<const ChanceSample> samples,
                       const match::RoomStatus& status, Ticks span);

}  // namespace sandtable::app
