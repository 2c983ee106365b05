#include "app/shell/panels/instant_replay_badge.hpp"

#include "app/ui/icons.hpp"
#include "app/ui/painter.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

void draw_instant_replay_badge(Rect area, const MatchController& controller) {
    if (!controller.shows_instant_replay()) return;
    const ui::Painter painter = ui::Painter::under_panels();
    painter.stroke_rect(controller.viewports().all().front().area.grown(-2), ui::accent, 0, 4);
    constexpr float height_left_for_headline = 52;
    area.cut_top(height_left_for_headline);
    const Rect box = Rect::at(area.low, {124, 32});
    painter.fill(box, ui::accent, ui::rounding);
    Rect rest = box.grown(-ui::gap, 0);
    ui::draw_playback_icon(painter, rest.cut_left(24), ui::PlaybackIcon::play, ui::background);
    painter.text(rest, "REPLAY", ui::heading.coloured(ui::background).centred());
    ui::test_dump::record_widget("instant_replay", box);
}

}  // namespace sandtable::app
