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

}  // namespace

Layout lay_out_columns(glm::vec2 size, float timeline_height) {
    Layout layout;
    Rect field{{}, size};
    layout.top_bar = field.cut_top(top_bar_height);
    layout.timeline = field.cut_bottom(timeline_height);
    layout.middle = field.grown(-ui::gap);
    layout.left = layout.middle.cut_left(left_width, ui::gap);
    layout.right = layout.middle.cut_right(right_width, ui::gap);
    // Under the prompt line, and in the very middle of the window.
    layout.overlays = layout.middle;
    layout.overlays.low += glm::vec2(right_width - left_width, prompt_height);
    return layout;
}

Layout lay_out_match(MatchController& controller, glm::vec2 size, Controls controls) {
    const MatchPresenter& presenter = controller.presenter();
    const bool is_viewer = controls == Controls::shown && presenter.is_in_replay();
    Layout layout = lay_out_columns(size, is_viewer ? replay_timeline_height : live_timeline_height);
    const Rect field{{0, layout.top_bar.high.y}, {size.x, layout.timeline.low.y}};
    if (controls == Controls::shown && presenter.commanded_seat())
        layout.commands = layout.middle.cut_bottom(controller.hud().commands_height());
    layout.overlays.high.y = layout.middle.high.y;
    Rect clear = layout.middle;
    // A look back leaves the one table where it was, so that it does not jump under the eye.
    if (is_viewer || (controls == Controls::shown && !presenter.is_live() && presenter.is_split()))
        clear.cut_bottom(transport_height(presenter, clear.size().x), presenter.is_split() ? ui::gap / 2 : 0);
    controller.set_window(size, presenter.is_split() ? clear : field, controller.hud().stage_in(clear));
    return layout;
}

Layout lay_out_lobby(MatchController& controller, glm::vec2 size, glm::vec2 covered) {
    Layout layout;
    Rect field{{}, size};
    layout.top_bar = field.cut_top(top_bar_height);
    layout.middle = field.grown(-ui::gap);
    Rect stage = layout.middle;
    stage.cut_left(covered.x);
    stage.cut_bottom(covered.y);
    layout.overlays = stage;
    controller.set_window(size, controller.presenter().is_split() ? layout.middle : field, stage);
    return layout;
}

int draw_field(MatchController& controller, FieldRenderer& renderer, const RenderSurface& surface,
               GraphicsQuality quality) {
    const std::vector<Viewport>& panes = controller.viewports().panes();
    const GameHud& face = controller.hud();
    const int draw_calls = renderer.draw(panes, surface, quality, face.glows(controller));
    const ui::Painter painter = ui::Painter::under_panels();
    for (std::size_t index = 0; index < panes.size(); ++index) {
        painter.clip(panes[index].area);
        face.draw_marks(panes[index], controller);
        const VisibleOverlays overlays = controller.presenter().overlays(*panes[index].scene);
        draw_ground_drawings(panes[index], overlays);
        const std::vector<Banner>& placed = controller.viewports().banners_of(index);
        face.draw_labels(panes[index], placed, controller);
        draw_captions(panes[index], placed, overlays);
        painter.unclip();
    }
    return draw_calls;
}

ColumnClicks draw_columns(Layout& layout, MatchController& controller, const FieldRenderer& renderer, float kept_free) {
    const auto army = armies_panel(layout.left, controller);
    controller.hud().draw_side_panels(layout.left, layout.right, controller,
                                      renderer.minimap_texture(controller.game().info.name));
    const auto attached_agent = attached_panel(layout.right, controller);
    feed_panel(layout.right, std::min(layout.right.size().y - kept_free, ui::window_rect().size().y * 0.56F),
               controller);
    return {army, attached_agent};
}

}  // namespace sandtable::app
