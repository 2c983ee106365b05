#include <fmt/format.h>

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/shell/match_keys.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

void draw_end_turn_panel(Rect& column, MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    if (controller.presenter().is_recapping()) {
        ui::Panel panel("recap", column.cut_bottom(58, ui::gap));
        if (panel.button(panel.rest, "skip_recap", "Skip to your orders")) controller.presenter().room().skip_recap();
        return;
    }
    const auto seat = controller.presenter().commanded_seat();
    if (!seat || (status.phase == match::Phase::battle && !status.turn)) return;
    ui::Panel panel("turn", column.cut_bottom(command_bar_height, ui::gap));
    const bool awaited = status.awaits(*seat);
    Rect head = panel.rest.cut_top(18, 4);
    panel.text(head, controller.keys().name_of(match_key::end_turn), ui::small_muted.right_aligned());
    if (!controller.presenter().switchable_seats().empty())
        ui::draw_emblem(panel, head.cut_left(12, 6), *seat, colour_of(*seat));
    panel.text(head, status.turn ? fmt::format("Turn {}", *status.turn) : "Deployment", ui::strong);

    const std::string skip_hint =
        controller.keys().hint("Ends turns for you until something happens to your army", match_key::skip_turns);
    const Rect foot = panel.rest.cut_bottom(24, 6);
    if (!status.turn) {
        panel.text(foot, "No enemy sees where you deploy.", ui::small_muted.centred());
    } else if (panel.button(foot, "skip_turns", "Skip to the next event",
                            {.selected = controller.is_skipping_turns(), .hint = skip_hint})) {
        controller.toggle_turn_skipping();
    }
    std::string words = status.turn ? "End turn" : "Ready";
    if (!controller.presenter().switchable_seats().empty())
        words = fmt::format("{}: {}", capitalised(seat->colour()), words);
    if (panel.button(panel.rest, status.turn ? "end_turn" : "ready", words, {.primary = true, .enabled = awaited})) {
        controller.input().end_turn();
    }
}

}  // namespace sandtable::app
