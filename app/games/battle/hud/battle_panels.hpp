#pragma once

#include "app/games/battle/input/battle_input.hpp"
#include "app/shell/panels/panels.hpp"

namespace sandtable::app {

/// Stands at the foot of `column`, if a regiment is being inspected.
void draw_regiment_panel(Rect column, const MatchController& controller);
void draw_minimap(const Rect& box, MatchController& controller, unsigned minimap_texture);

inline constexpr float command_bar_height = 112;
/// The regiments' cards, with the orders and spells.
void draw_command_bar(const Rect& area, MatchController& controller);
/// Ready or End turn, at the foot of `column`. It takes the room that it needs.
void draw_end_turn_panel(Rect& column, MatchController& controller);

/// Zones, routes, the selection and the ghosts of an order, drawn on the field.
void draw_order_overlays(const Viewport& viewport, const MatchController& controller);
void draw_regiment_banners(const Viewport& viewport, const std::vector<UnitBanner>& placed,
                           const MatchController& controller);
// The same with nobody at the desk, so that nothing is selected.
void draw_screenshot_order_overlays(const Viewport& viewport);
void draw_screenshot_banners(const Viewport& viewport, const std::vector<UnitBanner>& placed);

/// "Braced", "Charging".
[[nodiscard]] std::string activity_text(const battle::VisibleRegiment& regiment);

}  // namespace sandtable::app
