#pragma once

#include "app/games/battle/input/battle_input.hpp"
#include "app/scene/colour.hpp"
#include "app/shell/panels/panels.hpp"

namespace sandtable::app {

/// The rim of an ally's banner, and of its mark on the minimap.
inline constexpr Colour ally_colour = rgb(0x4CF08A);

/// Draws the inspected regiment's details at the bottom of `column`. Draws nothing if no regiment is inspected.
void draw_regiment_panel(Rect column, const MatchController& controller);
/// Draws the minimap. A left click on it moves the camera, and a right click sends the selection there.
void draw_minimap(const Rect& box, MatchController& controller, unsigned minimap_texture);

inline constexpr float command_bar_height = 112;
/// Draws the regiments' cards, and the order and spell buttons.
void draw_command_bar(const Rect& area, MatchController& controller);
/// Draws the options for the next orders, and cuts their space off the bottom of `column`.
void draw_order_options_panel(Rect& column, MatchController& controller);
/// Draws the Ready or End turn button, and cuts its space off the bottom of `column`.
void draw_end_turn_panel(Rect& column, MatchController& controller);

/// Draws deployment zones, routes, the selection and the preview of a pending order on the ground.
void draw_order_overlays(const Viewport& viewport, const MatchController& controller);
/// Draws each regiment's banner: its number, symbol, health and morale.
void draw_regiment_banners(const Viewport& viewport, const std::vector<UnitBanner>& placed,
                           const MatchController& controller);
// The same two for an agent's screenshot, in which nothing is selected.
void draw_screenshot_order_overlays(const Viewport& viewport);
void draw_screenshot_banners(const Viewport& viewport, const std::vector<UnitBanner>& placed);

/// A regiment's activity as the window names it, such as "Braced" or "Charging".
[[nodiscard]] std::string activity_text(const battle::VisibleRegiment& regiment);

}  // namespace sandtable::app
