#pragma once

#include "app/shell/match_controller.hpp"

namespace sandtable::app {

/// The most that `draw_thought_cards` takes. It depends only on who plays, so that the field does not jump.
[[nodiscard]] float thought_cards_height(const match::RoomStatus& status);
/// Draws a card in large type with the plan and the thinking of each of up to four agents, along the bottom of `area`.
/// Returns the space that is left for a subtitle: between two cards, or above more.
[[nodiscard]] Rect draw_thought_cards(Rect area, const MatchController& controller);
/// Draws the latest chat message or toast, such as a commentator's, at the bottom of `area`.
void draw_subtitle(Rect area, const MatchController& controller);

}  // namespace sandtable::app
