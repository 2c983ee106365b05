#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::Phase;

std::string prompt_for(const MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    const auto seat = controller.presenter().command();
    if (std::string words = seat ? hud_of(controller).instruction(controller) : ""; !words.empty()) return words;
    if (status.phase == Phase::finished) return status.result_text();
    if (!controller.presenter().is_live()) return status.phase == Phase::deployment ? "Deployment" : "";
    if (status.paused) return "Paused. Space goes on";
    if (controller.presenter().is_recapping())
        return fmt::format("Turn {}, as your army saw it. Enter skips to your orders", status.turn.value_or(1) - 1);
    if (const Viewer own = controller.presenter().viewer(); own && status.eliminated.has(*own))
        return capitalised(own->colour()).append(hud_of(controller).terms().is_out);
    const std::string awaited = awaited_players(status);
    if (awaited.empty() || (seat && status.awaits(seat->seat()))) return {};
    const std::string countdown =
        status.deadline ? fmt::format(" ({:.0f} s left)", std::max(*status.deadline - match::wall_now(), 0.0)) : "";
    if (status.turn) return fmt::format("{} {}: waiting for {}{}", turn_word(status), *status.turn, awaited, countdown);
    return fmt::format("Waiting for {} to deploy{}", awaited, countdown);
}

}  // namespace

void turn_panel(Rect& column, MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    if (controller.presenter().is_recapping()) {
        ui::Panel panel("recap", column.cut_bottom(58, ui::gap));
        if (panel.button(panel.rest, "skip_recap", "Skip to your orders")) controller.presenter().skip_recap();
        return;
    }
    const auto seat = controller.presenter().command();
    if (!seat || (status.phase == Phase::battle && !status.turn)) return;
    ui::Panel panel("turn", column.cut_bottom(command_bar_height, ui::gap));
    const bool awaited = status.awaits(seat->seat());
    Rect head = panel.rest.cut_top(18, 4);
    panel.text(head, "Ctrl+Enter", ui::small_muted.right_aligned());
    panel.text(head, status.turn ? fmt::format("Turn {}", *status.turn) : "Deployment", ui::strong);

    const Rect foot = panel.rest.cut_bottom(24, 6);
    if (!status.turn) {
        panel.text(foot, "No enemy sees where you deploy.", ui::small_muted.centred());
    } else if (panel.button(foot, "skip_turns", "Skip to the next event",
                            {.selected = controller.is_skipping_turns(),
                             .hint = "Ends turns for you until your army has news (N)"})) {
        controller.skip_turns();
    }
    if (panel.button(panel.rest, status.turn ? "end_turn" : "ready", status.turn ? "End turn" : "Ready",
                     {.primary = true, .enabled = awaited})) {
        controller.finish_step();
    }
}

void prompt_line(const Rect& stage, const MatchController& controller) {
    const std::string prompt = prompt_for(controller);
    ui::test_dump::record_fact("prompt", prompt);
    if (prompt.empty()) return;
    const float width = std::min(ui::text_width(prompt, ui::body) + 32, stage.size().x);
    const Rect box = Rect(stage).cut_top(30).centred({width, 30});
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill(box, ui::background.faded(0.9F), 15);
    painter.stroke_rect(box, ui::accent.faded(0.6F), 15);
    painter.text(box.grown(-12, 0), prompt, ui::body.centred());
}

}  // namespace sandtable::app
