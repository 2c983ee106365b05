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
    layout.pins = layout.middle;
    layout.pins.low += glm::vec2(right_width - left_width, prompt_height);
    return layout;
}

Layout lay_out_match(Desk& desk, glm::vec2 size, Controls controls) {
    const Vantage& vantage = desk.vantage();
    const bool is_viewer = controls == Controls::shown && vantage.is_in_replay();
    Layout layout = lay_out_columns(size, is_viewer ? replay_timeline_height : live_timeline_height);
    const Rect field{{0, layout.top_bar.high.y}, {size.x, layout.timeline.low.y}};
    if (controls == Controls::shown && vantage.command())
        layout.commands = layout.middle.cut_bottom(face_of(desk).commands_height());
    layout.pins.high.y = layout.middle.high.y;
    Rect clear = layout.middle;
    // A look back leaves the one table where it was, so that it does not jump under the eye.
    if (is_viewer || (controls == Controls::shown && !vantage.is_live() && vantage.is_split()))
        clear.cut_bottom(transport_height(vantage, clear.size().x), vantage.is_split() ? ui::gap / 2 : 0);
    desk.set_window(size, vantage.is_split() ? clear : field, face_of(desk).stage_in(clear));
    return layout;
}

Layout lay_out_lobby(Desk& desk, glm::vec2 size, glm::vec2 covered) {
    Layout layout;
    Rect field{{}, size};
    layout.top_bar = field.cut_top(top_bar_height);
    layout.middle = field.grown(-ui::gap);
    Rect stage = layout.middle;
    stage.cut_left(covered.x);
    stage.cut_bottom(covered.y);
    layout.pins = stage;
    desk.set_window(size, desk.vantage().is_split() ? layout.middle : field, stage);
    return layout;
}

int draw_field(Desk& desk, FieldRenderer& renderer, const Surface& surface, Quality quality) {
    const std::vector<Pane>& panes = desk.panes();
    const Face& face = face_of(desk);
    const int draw_calls = renderer.draw(panes, surface, quality, face.glows(desk));
    const ui::Painter painter = ui::Painter::under_panels();
    for (std::size_t index = 0; index < panes.size(); ++index) {
        painter.clip(panes[index].area);
        face.draw_marks(panes[index], desk);
        const Pins pins = desk.vantage().pins(*panes[index].scene);
        draw_sketches(panes[index], pins);
        const std::vector<Banner>& placed = desk.viewfinder().banners_of(index);
        face.draw_labels(panes[index], placed, desk);
        draw_captions(panes[index], placed, pins);
        painter.unclip();
    }
    return draw_calls;
}

ColumnClicks draw_columns(Layout& layout, Desk& desk, const FieldRenderer& renderer, float kept_free) {
    const auto army = armies_panel(layout.left, desk);
    face_of(desk).draw_side_panels(layout.left, layout.right, desk, renderer.plan());
    const auto guest = attached_panel(layout.right, desk);
    feed_panel(layout.right, std::min(layout.right.size().y - kept_free, ui::whole_window().size().y * 0.56F), desk);
    return {army, guest};
}

}  // namespace sandtable::app
