#include <fmt/format.h>

#include "app/panels/face.hpp"
#include "app/panels/panels.hpp"
#include "app/panels/wording.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/probe.hpp"
#include "app/ui/symbols.hpp"

namespace sandtable::app {
namespace {

using match::Phase;

std::string awaited_players(const match::RoomStatus& status) {
    std::vector<std::string> names;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        if (status.awaits(seat)) names.push_back(capitalised(seat.colour()));
    }
    return listed(names, "and");
}

std::string prompt_for(const Desk& desk) {
    const match::RoomStatus& status = desk.status();
    const auto seat = desk.vantage().command();
    if (std::string words = seat ? face_of(desk).instruction(desk) : ""; !words.empty()) return words;
    if (status.phase == Phase::finished) return status.result_text();
    if (!desk.vantage().is_live()) return status.phase == Phase::deployment ? "Deployment" : "";
    if (status.paused) return "Paused. Space goes on";
    if (desk.vantage().is_recapping())
        return fmt::format("Turn {}, as your army saw it. Enter skips to your orders", status.turn.value_or(1) - 1);
    if (const Viewer own = desk.vantage().viewer(); own && status.eliminated.has(*own))
        return capitalised(own->colour()).append(face_of(desk).terms().is_out);
    const std::string awaited = awaited_players(status);
    if (awaited.empty() || (seat && status.awaits(seat->seat()))) return {};
    const std::string countdown =
        status.deadline ? fmt::format(" ({:.0f} s left)", std::max(*status.deadline - match::wall_now(), 0.0)) : "";
    if (status.turn) return fmt::format("{} {}: waiting for {}{}", turn_word(status), *status.turn, awaited, countdown);
    return fmt::format("Waiting for {} to deploy{}", awaited, countdown);
}

}  // namespace

void turn_panel(Rect& column, Desk& desk) {
    const match::RoomStatus& status = desk.status();
    if (desk.vantage().is_recapping()) {
        ui::Panel panel("recap", column.cut_bottom(58, ui::gap));
        if (panel.button(panel.rest, "skip_recap", "Skip to your orders")) desk.vantage().skip_recap();
        return;
    }
    const auto seat = desk.vantage().command();
    if (!seat || (status.phase == Phase::battle && !status.turn)) return;
    ui::Panel panel("turn", column.cut_bottom(command_bar_height, ui::gap));
    const bool awaited = status.awaits(seat->seat());
    Rect head = panel.rest.cut_top(18, 4);
    panel.text(head, "Ctrl+Enter", ui::aside.to_right());
    panel.text(head, status.turn ? fmt::format("Turn {}", *status.turn) : "Deployment", ui::strong);

    const Rect foot = panel.rest.cut_bottom(24, 6);
    if (!status.turn) {
        panel.text(foot, "No enemy sees where you deploy.", ui::aside.centred());
    } else if (panel.button(
                   foot, "skip_turns", "Skip to the next event",
                   {.selected = desk.is_skipping_turns(), .hint = "Ends turns for you until your army has news (N)"})) {
        desk.skip_turns();
    }
    if (panel.button(panel.rest, status.turn ? "end_turn" : "ready", status.turn ? "End turn" : "Ready",
                     {.primary = true, .enabled = awaited})) {
        desk.finish_step();
    }
}

void prompt_line(const Rect& stage, const Desk& desk) {
    const std::string prompt = prompt_for(desk);
    ui::probe::note_fact("prompt", prompt);
    if (prompt.empty()) return;
    const float width = std::min(ui::width_of(prompt, ui::body) + 32, stage.size().x);
    const Rect box = Rect(stage).cut_top(30).centred({width, 30});
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill(box, ui::night.faded(0.9F), 15);
    painter.frame(box, ui::brass.faded(0.6F), 15);
    painter.text(box.grown(-12, 0), prompt, ui::body.centred());
}

void curtain(Desk& desk) {
    const match::RoomStatus& status = desk.status();
    ui::Panel panel("curtain", ui::whole_window().centred({440, 300}), ui::Backing::curtain);
    const auto next = desk.vantage().next_human();
    if (!next) {
        const std::string awaited = awaited_players(status);
        panel.text(panel.rest, awaited.empty() ? "The turn is being played" : "Waiting for " + awaited,
                   ui::heading.centred());
        return;
    }
    const std::string name = capitalised(next->colour());
    ui::draw_emblem(panel, panel.rest.cut_top(64, 14), *next, colour_of(*next));
    panel.text(
        panel.rest.cut_top(42, 4),
        status.turn ? fmt::format("{}, {} {}", name, folded(turn_word(status)), *status.turn) : name + " deploys",
        ui::title.centred());
    panel.text(panel.rest.cut_top(22), fmt::format("Hand the window to {}. Everyone else, look away.", name),
               ui::body.in(ui::dusty).centred());
    if (panel.button(panel.rest.cut_bottom(42).centred({240, 42}), "lift_curtain", fmt::format("I am {} (Enter)", name),
                     {.primary = true})) {
        desk.vantage().lift_curtain();
    }
}

}  // namespace sandtable::app
