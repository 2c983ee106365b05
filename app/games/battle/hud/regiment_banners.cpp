#include <fmt/format.h>

#include "app/games/battle/hud/activity_badge.hpp"
#include "app/games/battle/hud/battle_panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/painter.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

void draw_banner(const ui::Painter& painter, const Rect& box, const RegimentVisual& visual, Ticks now, bool selected) {
    const Seat seat = visual.state.id.seat;
    const Colour army = colour_of(seat);
    const bool pale = visual.seen_at || visual.state.activity == battle::Activity::fleeing;
    const Colour text_colour = pale ? ui::seat_text_colour(seat) : ui::background;

    painter.fill(box.grown(selected ? 2 : 0), selected ? white : ui::background.faded(visual.seen_at ? 0.6F : 0.92F),
                 2);
    Rect content = box.grown(-1);
    const bool is_full = box.size() == BannerLayout::full_size;
    Rect bars = content.cut_bottom(is_full ? 5 : 3);
    if (!pale) painter.fill(content, army.mixed(white, 0.12F));
    if (selected) painter.fill(pale ? box : bars, ui::background);
    const bool compact = box.size() == BannerLayout::compact_size;
    if (!compact)
        painter.text(content.cut_left(is_full ? 11 : 10).grown(3, 0), std::to_string(visual.state.id.number),
                     ui::tiny.coloured(text_colour).centred());
    ui::draw_unit_icon(painter, is_full ? content.grown(-1, -0.5F) : content, visual.shape, text_colour);
    // The army's emblem is on the top left corner.
    const Rect emblem_box =
        is_full ? Rect{box.low + 1.0F, box.low + 1.0F}.grown(3.2F) : Rect{box.low, box.low}.grown(2.2F);
    ui::draw_emblem(painter, emblem_box.grown(is_full ? 1.4F : 1), seat, ui::background);
    ui::draw_emblem(painter, emblem_box, seat, ui::seat_text_colour(seat));

    if (visual.seen_at) {
        const double age = (now - *visual.seen_at).amount();
        const Rect tag = Rect::at({box.centre().x - 14, bars.low.y + 1}, {28, 12});
        painter.fill(tag, ui::background.faded(0.75F), 2);
        painter.text(tag.grown(4, 0), age < 100 ? fmt::format("{:.0f} s", age) : fmt::format("{:.0f} min", age / 60),
                     ui::tiny.coloured(ui::muted).centred());
        return;
    }
    if (is_full) bars.cut_top(1);
    painter.progress_bar(bars.cut_top(2), to_float(visual.state.health), ui::success);
    painter.progress_bar(bars, to_float(visual.state.morale),
                         visual.state.morale < 30_percent ? ui::danger : ui::neutral);
    // From afar, only what calls for attention has a badge.
    const battle::Activity activity = visual.state.activity;
    const bool is_urgent = activity == battle::Activity::fighting || activity == battle::Activity::charging ||
                           activity == battle::Activity::fleeing;
    if (is_full || (is_urgent && !compact))
        draw_activity_badge(
            painter, Rect::at({box.high.x - (is_full ? 5 : 3), box.low.y - 6}, glm::vec2(is_full ? 11 : 9)), activity);
}

void draw_viewport_title(const ui::Painter& painter, const Viewport& viewport, const MatchController& controller,
                         Seat seat) {
    const std::string name = army_title(controller.status(), seat);
    const float width = std::min(ui::text_width(name, ui::label) + 34, viewport.area.size().x / 2);
    Rect tab = viewport.area.grown(-6).cut_bottom(22).cut_left(width);
    painter.stroke_rect(viewport.area, colour_of(seat).faded(0.7F), 3);
    painter.fill(tab, ui::background.faded(0.85F), 4);
    tab.cut_left(7);
    ui::draw_emblem(painter, tab.cut_left(11, 6), seat, colour_of(seat));
    painter.text(tab, name, ui::label);
}

/// Names the regiment whose banner is under the pointer, if a scenario has named it or it is an ally's.
void draw_banner_tooltip(const Viewport& viewport, const std::vector<UnitBanner>& placed) {
    const auto banner =
        std::ranges::find_if(placed, [](const UnitBanner& each) { return each.box.contains(ui::pointer()); });
    if (banner == placed.end() || ui::captures_pointer()) return;
    const battle::View& view = battle_scene(viewport).view();
    const RegimentVisual* visual = battle_scene(viewport).find(regiment_id(banner->unit));
    const bool is_ally = is_viewers_ally(view, banner->unit.seat);
    if (visual == nullptr || (visual->state.name.empty() && !is_ally)) return;
    const battle::VisibleRegiment& regiment = visual->state;
    const std::string words = fmt::format("{}{}{} {}{}", regiment.name, regiment.name.empty() ? "" : ": ",
                                          regiment.id.text(), view.type_of(regiment).name, is_ally ? ", an ally" : "");
    ui::draw_tooltip(ui::pointer(), words, colour_of(regiment.id.seat));
    ui::test_dump::record_fact("banner.tooltip", words);
}

void draw_banners(const Viewport& viewport, const std::vector<UnitBanner>& placed,
                  const std::function<bool(battle::RegimentId)>& is_selected) {
    const ui::Painter painter = ui::Painter::under_panels();
    const BattleScene& scene = battle_scene(viewport);
    for (const UnitBanner& banner : placed) {
        const glm::vec2 top(std::clamp(banner.foot.x, banner.box.low.x + 3, banner.box.high.x - 3),
                            banner.box.centre().y);
        painter.polyline({top, banner.foot}, ui::background.faded(0.6F), 1);
    }
    for (const UnitBanner& banner : placed) {
        const RegimentVisual* visual = scene.find(regiment_id(banner.unit));
        if (visual == nullptr) continue;
        if (is_viewers_ally(scene.view(), banner.unit.seat)) {
            painter.fill(banner.box.grown(3), ui::background.faded(0.7F), 4);
            painter.fill(banner.box.grown(2), ally_colour, 3);
        }
        draw_banner(painter, banner.box, *visual, scene.view().time, is_selected(regiment_id(banner.unit)));
        ui::test_dump::record_widget((visual->seen_at ? "ghost." : "banner.") + regiment_id(banner.unit).text(),
                                     banner.box);
    }
}

}  // namespace

void draw_regiment_banners(const Viewport& viewport, const std::vector<UnitBanner>& placed,
                           const MatchController& controller) {
    draw_banners(viewport, placed,
                 [&](battle::RegimentId regiment) { return battle_input(controller).is_highlighted(regiment); });
    draw_banner_tooltip(viewport, placed);
    if (const Viewer seat = battle_scene(viewport).view().viewer; seat && controller.presenter().is_split())
        draw_viewport_title(ui::Painter::under_panels(), viewport, controller, *seat);
}

void draw_screenshot_banners(const Viewport& viewport, const std::vector<UnitBanner>& placed) {
    draw_banners(viewport, placed, [](battle::RegimentId) { return false; });
}

}  // namespace sandtable::app
