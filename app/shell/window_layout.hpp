#pragma once

#include "app/render/field_renderer.hpp"
#include "app/shell/match_controller.hpp"

// The layout and the drawing that the window shares with screenshots.

namespace sandtable::app {

/// The areas of the window's panels.
struct WindowLayout {
    Rect top_bar;
    Rect timeline;
    Rect left;
    Rect right;
    /// Between the columns.
    Rect middle;
    Rect commands;
    Rect console;
    /// For agents' questions, toasts and buttons.
    Rect overlays;
};

/// Whether a layout leaves space for the command bar and the playback controls.
enum class ControlsVisibility : std::uint8_t { shown, hidden };

[[nodiscard]] WindowLayout lay_out_columns(glm::vec2 size, float timeline_height);
/// Both also tell the controller where the field is.
[[nodiscard]] WindowLayout lay_out_match(MatchController& controller, glm::vec2 size, ControlsVisibility controls,
                                         float console_height = 0);
/// `covered` is the width at the left and the height at the bottom that the lobby's panels take.
[[nodiscard]] WindowLayout lay_out_lobby(MatchController& controller, glm::vec2 size, glm::vec2 covered);

/// Draws the field with its overlays and banners. Returns the number of draw calls.
int draw_field(MatchController& controller, FieldRenderer& renderer, const RenderSurface& surface,
               GraphicsQuality quality);

/// What was clicked in the side columns.
struct SidePanelClicks {
    std::optional<Seat> army;
    /// The id of an attached agent.
    std::optional<int> attached_agent;
    bool briefing = false;
};

/// Draws the players, the game's own panels, the goals, the attached agents, the agents' thoughts and the feed.
/// `layout.right` is left as the space under the feed, which is at least `kept_free` high.
SidePanelClicks draw_columns(WindowLayout& layout, MatchController& controller, const FieldRenderer& renderer,
                             float kept_free = 0, bool has_briefing = false);

}  // namespace sandtable::app
