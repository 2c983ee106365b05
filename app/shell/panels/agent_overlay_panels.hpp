#pragma once

#include <optional>
#include <vector>

#include "app/scene/banner_layout.hpp"
#include "app/session/connection/agent_overlays.hpp"
#include "app/ui/painter.hpp"

// What agents put on the screen. However much they send, each kind covers only its share, and the rest is left out.

namespace sandtable::app {

/// Lines and tints, which lie under the banners.
void draw_ground_drawings(const Viewport& viewport, const VisibleOverlays& overlays);
/// The sketches' labels and the regiments' bubbles, kept clear of the banners and of each other where there is room.
void draw_captions(const Viewport& viewport, const std::vector<UnitBanner>& banners, const VisibleOverlays& overlays);

/// What the person did to the oldest question.
struct QuestionAnswer {
    /// Empty if they dismissed it.
    std::optional<std::size_t> option;
};

struct AgentOverlayClicks {
    std::optional<QuestionAnswer> answer;
    std::optional<AuthoredItem<match::OverlayButton>> button;
};

/// The oldest question and the toasts from the top of `stage`, and the buttons at its foot.
[[nodiscard]] AgentOverlayClicks draw_agent_hud_overlays(Rect safe_area, const VisibleOverlays& overlays);

/// The oldest question, with its cards. It takes the room that it needs off the top of `stage`.
[[nodiscard]] std::optional<QuestionAnswer> draw_question_panel(Rect& safe_area, const VisibleOverlays& overlays);

/// Its army's emblem, or a dev's dot, and its name, from the left of `line`.
void draw_author(const ui::Painter& painter, Rect line, const OverlayAuthor& author, float opacity = 1);
[[nodiscard]] float author_width(const OverlayAuthor& author);

}  // namespace sandtable::app
