#pragma once

#include <optional>
#include <vector>

#include "app/scene/banner_layout.hpp"
#include "app/session/connection/agent_overlays.hpp"
#include "app/ui/painter.hpp"

// Draws what agents put on the screen. Each kind of item may cover only a fixed share of it, and the excess is left
// out.

namespace sandtable::app {

/// Draws agents' lines and filled shapes, under the banners.
void draw_ground_drawings(const Viewport& viewport, const VisibleOverlays& overlays);
/// Draws the drawings' labels and the regiments' speech bubbles, clear of the banners and of each other where there is
/// space.
void draw_captions(const Viewport& viewport, const std::vector<UnitBanner>& banners, const VisibleOverlays& overlays);

/// The user's response to the oldest question.
struct QuestionAnswer {
    /// Empty if the question was dismissed.
    std::optional<std::size_t> option;
};

/// What the user clicked among agents' questions and buttons in one frame.
struct AgentOverlayClicks {
    std::optional<QuestionAnswer> answer;
    std::optional<AuthoredItem<match::OverlayButton>> button;
};

/// Draws the oldest question and the toasts at the top of `safe_area`, and agents' buttons at its bottom.
[[nodiscard]] AgentOverlayClicks draw_agent_hud_overlays(Rect safe_area, const VisibleOverlays& overlays);

/// Draws the oldest question and its answer cards, and cuts their space off the top of `safe_area`.
[[nodiscard]] std::optional<QuestionAnswer> draw_question_panel(Rect& safe_area, const VisibleOverlays& overlays);

/// Draws the author's name at the left of `line`, after its army's emblem or a dev's dot.
void draw_author(const ui::Painter& painter, Rect line, const OverlayAuthor& author, float opacity = 1);
/// The arrow in the heading of a panel that can be folded.
void draw_fold_arrow(const ui::Painter& painter, glm::vec2 at, bool is_folded);
[[nodiscard]] float author_width(const OverlayAuthor& author);

}  // namespace sandtable::app
