#include "app/shell/clean_view.hpp"

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/instant_replay_badge.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/story_panels.hpp"
#include "app/shell/panels/stream_captions.hpp"
#include "app/shell/window_layout.hpp"
#include "app/story/text_masking.hpp"
#include "app/ui/test_dump.hpp"
#include "app/ui/text_filter.hpp"

namespace sandtable::app {
namespace {

constexpr float clean_view_margin = 12;
/// The cards are translucent and seldom full, so the field may reach this share of the way under them.
constexpr float share_of_cards_over_field = 0.4F;

void draw_clean_view_line(Rect box, std::string_view text) {
    const ui::Painter painter = ui::Painter::under_panels();
    box = box.centred({ui::text_width(text, ui::heading) + 48, 44});
    painter.fill(box, ui::background.faded(0.88F), 22);
    painter.stroke_rect(box, ui::accent.faded(0.6F), 22);
    painter.text(box, text, ui::heading.centred());
}

void set_clean_view_camera(MatchController& controller, Rect uncovered) {
    const Rect window = ui::window_rect();
    uncovered.cut_top(score_height);
    uncovered.cut_bottom(thought_cards_height(controller.status()) * (1 - share_of_cards_over_field));
    controller.set_window(window.size(), controller.presenter().is_split() ? uncovered : window, uncovered);
}

void draw_over_clean_field(const MatchController& controller, Rect area) {
    const MatchPresenter& presenter = controller.presenter();
    const match::RoomStatus& status = controller.status();
    if (status.phase < match::Phase::deployment)
        return draw_clean_view_line(area.cut_top(44), "Waiting for the players");
    draw_score(area, controller);
    area.cut_top(ui::gap);
    // Without it a player would not know what an order still needs, nor a viewer why nothing moves.
    if (presenter.is_live() && (status.paused || presenter.commanded_seat() || presenter.is_recapping()))
        draw_status_line(area.cut_top(36), controller);
    draw_instant_replay_badge(area, controller);
    draw_headline(area, controller);
    draw_subtitle(draw_thought_cards(area, controller), controller);
}

}  // namespace

int draw_clean_view(MatchController& controller, FieldRenderer& renderer, const RenderSurface& surface,
                    GraphicsQuality quality, float kept_free) {
    std::string on_air;
    const ui::ScopedTextFilter filter([&](std::string_view text) {
        std::string masked = with_private_words_masked(text);
        if (ui::test_dump::is_enabled() && !on_air.contains(masked)) on_air.append(masked).append("\n");
        return masked;
    });
    controller.set_clean_view(true);
    Rect area = ui::window_rect().grown(-clean_view_margin);
    area.cut_bottom(kept_free);
    set_clean_view_camera(controller, area);
    int draw_calls = 0;
    if (controller.presenter().is_curtained()) {
        draw_curtain(controller);
    } else {
        draw_calls = draw_field(controller, renderer, surface, quality);
        draw_over_clean_field(controller, area);
    }
    ui::test_dump::record_fact("on_air", on_air);
    return draw_calls;
}

void draw_clean_view_hint(std::string_view text) {
    ui::test_dump::record_fact("clean_view.hint", text);
    if (!text.empty()) draw_clean_view_line(ui::window_rect().cut_top(ui::window_rect().size().y * 0.6F), text);
}

}  // namespace sandtable::app
