#pragma once

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/games/battle/input/debug_overlay_state.hpp"
#include "app/games/battle/scene/sight_and_route_probes.hpp"
#include "app/shell/panels/ground_painter.hpp"

// The debugging overlays. They draw from the pane's own view, so they obey its fog.

namespace sandtable::app {

/// Those that are on, with `draw_banners` called between their lines and their labels.
void draw_debug_overlays(const Viewport& viewport, const DebugOverlayState& debug_overlays,
                         std::optional<battle::RegimentId> inspected, const std::vector<UnitBanner>& banners,
                         const std::function<void()>& draw_banners);

/// The grid, the heights and paces, and the route graph: those that are on. `mounted` is for the graph's costs.
void draw_terrain_overlays(GroundPainter& ground_painter, const DebugOverlayState& debug_overlays, bool mounted);
/// Routes, arcs and ranges. The regiment that is `inspected` gets more.
void draw_regiment_overlays(GroundPainter& ground_painter, const DebugOverlayState& debug_overlays,
                            std::optional<battle::RegimentId> inspected);
/// Dashed, with its time and how that compares with the way that is taken.
void draw_alternative_route(GroundPainter& ground_painter, const battle::Battlefield& field, Point from,
                            const FordRoute& other, double seconds, double to_beat);
/// The sight probe or the ruler, and what lies under the pointer.
void draw_probe_overlays(GroundPainter& ground_painter, const DebugOverlayState& debug_overlays,
                         std::optional<battle::RegimentId> inspected);

/// A switch for each of the first `count` instruments. It takes their room off the left of `row`.
void draw_debug_toggles(const ui::Panel& panel, Rect& row, DebugOverlayState& debug_overlays, std::size_t count);
[[nodiscard]] float debug_toggles_width(std::size_t count);
/// The Debug and Editor buttons in `corner`, and when it is open the bar at the foot of `stage`.
[[nodiscard]] MenuChoice draw_debug_bar(Rect corner, Rect safe_area, MatchController& controller);
/// The modifiers behind the inspected regiment's damage and morale, off the top of `column`.
void draw_combat_breakdown_panel(Rect& column, const MatchController& controller);

}  // namespace sandtable::app
