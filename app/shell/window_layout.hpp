#pragma once

#include "app/render/field_renderer.hpp"
#include "app/shell/match_controller.hpp"

// What the window and a picture share: where things go, the field, and the panels that only show.

namespace sandtable::app {

struct WindowLayout {
    Rect top_bar;
    Rect timeline;
    Rect left;
    Rect right;
    /// Between the columns.
    Rect middle;
    Rect commands;
    /// For agents' questions, toasts and buttons.
    Rect overlays;
};

enum class ControlsVisibility : std::uint8_t { shown, hidden };

[[nodiscard]] WindowLayout lay_out_columns(glm::vec2 size, float timeline_height);
/// Both also tell the desk where its field is.
[[nodiscard]] WindowLayout lay_out_match(MatchController& controller, glm::vec2 size, ControlsVisibility controls);
/// `covered` is how much of the left and of the foot the lobby's own panels take.
[[nodiscard]] WindowLayout lay_out_lobby(MatchController& controller, glm::vec2 size, glm::vec2 covered);

/// With its overlays and banners. Gives the number of draw calls.
int draw_field(MatchController& controller, FieldRenderer& renderer, const RenderSurface& surface,
               GraphicsQuality quality);

struct SidePanelClicks {
    std::optional<Seat> army;
    /// The id of an attached agent.
    std::optional<int> attached_agent;
};

/// The armies, the game's own panels, who is attached, and the feed. It leaves in `layout.right` the room
/// under the feed, which is at least `kept_free` high.
SidePanelClicks draw_columns(WindowLayout& layout, MatchController& controller, const FieldRenderer& renderer,
                             float kept_free = 0);

}  // namespace sandtable::app
