#include "app/shell/window_layout.hpp"

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/shell/panels/panels.hpp"

namespace sandtable::app {
namespace {

constexpr float top_bar_height = 40;
constexpr float live_timeline_height = 48;
constexpr float replay_timeline_height = 68;
constexpr float left_width = 216;
constexpr float right_width = 256;

constexpr float prompt_height = 36;
constexpr float most_goals_height = 200;

}  // namespace

WindowLayout lay_out_columns(glm::vec2 size, float timeline_height) {
    WindowLayout layout;
    Rect field{{}, size};
    layout.top_bar = field.cut_top(top_bar_height);
    layout.timeline = field.cut_bottom(timeline_height);
    layout.middle = field.grown(-ui::gap);
    layout.left = layout.middle.cut_left(left_width, ui::gap);
    layout.right = layout.middle.cut_right(right_width, ui::gap);
    // Below the status line, and centred in the window.
    layout.overlays = layout.middle;
    layout.overlays.low += glm::vec2(right_width - left_width, prompt_height);
    return layout;
}

WindowLayout lay_out_match(MatchController& controller, glm::vec2 size, ControlsVisibility controls,
                           float console_height) {
    const MatchPresenter& presenter = controller.presenter();
    const bool is_replay_viewer = controls == ControlsVisibility::shown && presenter.is_in_replay();
    WindowLayout layout = lay_out_columns(size, is_replay_viewer ? replay_timeline_height : live_timeline_height);
    const Rect field{{0, layout.top_bar.high.y}, {size.x, layout.timeline.low.y}};
    if (controls == ControlsVisibility::shown && presenter.commanded_seat())
        layout.commands = layout.middle.cut_bottom(controller.hud().commands_height());
    if (console_height > 0) {
        layout.console = layout.middle.cut_top(console_height, ui::gap);
        layout.overlays.low.y += console_height + ui::gap;
    }
    layout.overlays.high.y = layout.middle.high.y;
    Rect uncovered = layout.middle;
    // Rewinding a live match keeps a single viewport in place, so that the table does not jump.
    if (is_replay_viewer || (controls == ControlsVisibility::shown && !presenter.is_live() && presenter.is_split()))
        uncovered.cut_bottom(playback_controls_height(presenter, uncovered.size().x),
                             presenter.is_split() ? ui::gap / 2 : 0);
    controller.set_window(size, presenter.is_split() ? uncovered : field, controller.hud().camera_area_in(uncovered),
                          uncovered);
    return layout;
}

WindowLayout lay_out_lobby(MatchController& controller, glm::vec2 size, glm::vec2 covered) {
    WindowLayout layout;
    Rect field{{}, size};
    layout.top_bar = field.cut_top(top_bar_height);
    layout.middle = field.grown(-ui::gap);
    Rect safe_area = layout.middle;
    safe_area.cut_left(covered.x);
    safe_area.cut_bottom(covered.y);
    layout.overlays = safe_area;
    controller.set_window(size, controller.presenter().is_split() ? layout.middle : field, safe_area);
    return layout;
}

int draw_field(MatchController& controller, FieldRenderer& renderer, const RenderSurface& surface,
               GraphicsQuality quality) {
    const std::vector<Viewport>& viewports = controller.viewports().all();
    const GameHud& hud = controller.hud();
    const int draw_calls = renderer.draw(viewports, surface, quality, hud.tile_highlights(controller));
    const ui::Painter painter = ui::Painter::under_panels();
    for (std::size_t index = 0; index < viewports.size(); ++index) {
        painter.clip(viewports[index].area);
        hud.draw_ground_overlays(viewports[index], controller);
        const VisibleOverlays overlays = controller.presenter().overlays(*viewports[index].scene);
        draw_ground_drawings(viewports[index], overlays);
        const std::vector<UnitBanner>& placed = controller.viewports().banners_of(index);
        hud.draw_labels(viewports[index], placed, controller);
        draw_captions(viewports[index], placed, overlays);
        painter.unclip();
    }
    return draw_calls;
}

SidePanelClicks draw_columns(WindowLayout& layout, MatchController& controller, const FieldRenderer& renderer,
                             float kept_free, bool has_briefing) {
    const auto army = draw_players_panel(layout.left, controller);
    controller.hud().draw_side_panels(layout.left, layout.right, controller,
                                      renderer.minimap_texture(controller.game().info.name));
    const bool briefing =
        draw_goals_panel(layout.right, std::min(layout.right.size().y - kept_free - 2 * ui::gap, most_goals_height),
                         controller, has_briefing);
    const auto attached_agent = draw_attached_agents_panel(layout.right, controller);
    draw_thought_panels(layout.right, layout.right.size().y - kept_free, controller);
    draw_event_feed(layout.right, std::min(layout.right.size().y - kept_free, ui::window_rect().size().y * 0.56F),
                    controller);
    return {army, attached_agent, briefing};
}

}  // namespace sandtable::app
