#pragma once

#include "app/games/battle/input/battle_input.hpp"
#include "app/shell/panels/panels.hpp"

namespace sandtable::app {

/// Stands at the foot of `column`, if a regiment is being inspected.
void regiment_panel(Rect column, const MatchController& controller);
void minimap(const Rect& box, MatchController& controller, unsigned plan_texture);

inline constexpr float command_bar_height = 112;
/// The regiments' cards, with the orders and spells.
void command_bar(const Rect& room, MatchController& controller);
/// Ready or End turn, at the foot of `column`. It takes the room that it needs.
void turn_panel(Rect& column, MatchController& controller);

/// Zones, routes, the selection and the ghosts of an order, drawn on the field.
void field_overlay(const Viewport& viewport, const MatchController& controller);
void banners(const Viewport& viewport, const std::vector<Banner>& placed, const MatchController& controller);
// The same with nobody at the desk, so that nothing is selected.
void plain_field_overlay(const Viewport& viewport);
void plain_banners(const Viewport& viewport, const std::vector<Banner>& placed);

/// "Braced", "Charging".
[[nodiscard]] std::string doing(const battle::VisibleRegiment& regiment);

}  // namespace sandtable::app
