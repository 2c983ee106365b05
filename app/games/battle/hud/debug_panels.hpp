#pragma once

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/games/battle/input/debug_overlay_state.hpp"
#include "app/games/battle/scene/sight_and_route_probes.hpp"
#include "app/shell/panels/ground_painter.hpp"

// The debug overlays. Each draws from its viewport's own view, and so obeys the fog of war.

namespace sandtable::app {

/// Draws every overlay that is on. `draw_banners` is called after their lines and before their labels.
void draw_debug_overlays(const Viewport& viewport, const DebugOverlayState& debug_overlays,
                         std::optional<battle::RegimentId> inspected, const std::vector<UnitBanner>& banners,
                         const std::function<void()>& draw_banners);

/// Draws the grid, the heights and speeds, and the route graph, if each is on. `mounted` selects the graph's costs.
void draw_terrain_overlays(GroundPainter& ground_painter, const DebugOverlayState& debug_overlays, bool mounted);
/// Draws routes, arcs and ranges, with more detail for the `inspected` regiment.
void draw_regiment_overlays(GroundPainter& ground_painter, const DebugOverlayState& debug_overlays,
                            std::optional<battle::RegimentId> inspected);
/// Draws a dashed route through another ford, with its travel time and the difference from the route taken.
void draw_alternative_route(GroundPainter& ground_painter, const battle::Battlefield& field, Point from,
                            const FordRoute& other, double seconds, double to_beat);
/// Draws the sight probe or the ruler, and a tooltip for the ground under the pointer.
void draw_probe_overlays(GroundPainter& ground_painter, const DebugOverlayState& debug_overlays,
                         std::optional<battle::RegimentId> inspected);

/// Draws a toggle button for each of the first `count` overlays, and cuts their space off the left of `row`.
void draw_debug_toggles(const ui::Panel& panel, Rect& row, DebugOverlayState& debug_overlays, std::size_t count,
                        const KeyBindings& keys = {});
[[nodiscard]] float debug_toggles_width(std::size_t count);
/// Draws the Debug and Editor buttons in `corner`, and the open debug bar at the bottom of `safe_area`.
[[nodiscard]] MenuChoice draw_debug_bar(Rect corner, Rect safe_area, MatchController& controller);
/// Draws the modifiers of the inspected regiment's damage and morale, and cuts their space off the top of `column`.
void draw_combat_breakdown_panel(Rect& column, const MatchController& controller);

}  // namespace sandtable::app
