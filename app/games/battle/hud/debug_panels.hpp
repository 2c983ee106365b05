#pragma once

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/games/battle/input/debug_overlays.hpp"
#include "app/games/battle/scene/terrain_probes.hpp"
#include "app/shell/panels/ground_painter.hpp"

// The debugging overlays. They draw from the pane's own view, so they obey its fog.

namespace sandtable::app {

/// Those that are on, with `draw_banners` called between their lines and their labels.
void draw_debug_overlays(const Viewport& viewport, const DebugOverlays& debug_overlays,
                         std::optional<battle::RegimentId> inspected, const std::vector<Banner>& banners,
                         const std::function<void()>& draw_banners);

/// The grid, the heights and paces, and the route graph: those that are on. `mounted` is for the graph's costs.
void terrain_overlays(GroundPainter& chalk, const DebugOverlays& debug_overlays, bool mounted);
/// Routes, arcs and ranges. The regiment that is `inspected` gets more.
void regiment_overlays(GroundPainter& chalk, const DebugOverlays& debug_overlays,
                       std::optional<battle::RegimentId> inspected);
/// Dashed, with its time and how that compares with the way that is taken.
void draw_way_not_taken(GroundPainter& chalk, const battle::Battlefield& field, Point from, const FordRoute& other,
                        double seconds, double to_beat);
/// The sight probe or the ruler, and what lies under the pointer.
void probe_overlays(GroundPainter& chalk, const DebugOverlays& debug_overlays,
                    std::optional<battle::RegimentId> inspected);

/// A switch for each of the first `count` instruments. It takes their room off the left of `row`.
void debug_switches(const ui::Panel& panel, Rect& row, DebugOverlays& debug_overlays, std::size_t count);
[[nodiscard]] float switches_width(std::size_t count);
/// The Debug and Editor buttons in `corner`, and when it is open the bar at the foot of `stage`.
[[nodiscard]] MenuChoice debug_bar(Rect corner, Rect stage, MatchController& controller);
/// The modifiers behind the inspected regiment's damage and morale, off the top of `column`.
void numbers_panel(Rect& column, const MatchController& controller);

}  // namespace sandtable::app
