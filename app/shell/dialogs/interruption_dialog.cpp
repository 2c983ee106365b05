#include "app/shell/dialogs/interruption_dialog.hpp"

#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

std::optional<players::SeatReport> interrupted_player(const players::HostedPlayers& players,
                                                      const std::string& room_id) {
    for (players::SeatReport& each : players.reports(room_id)) {
        if (each.report.interruption) return std::move(each);
    }
    return std::nullopt;
}

bool InterruptionDialog::may_stay_open(const MatchPresenter& presenter) const {
    return interrupted_player(*players_, presenter.room_id()).has_value();
}

// Enter does nothing here: the dialog may open while someone types, and going on costs money.
MenuChoice InterruptionDialog::draw(MatchController& /*controller*/) {
    constexpr float width = 560;
    const bool is_budget = interrupted_.is_interrupted_by(players::Interruption::Cause::budget);
    const std::string message = interrupted_.report.interruption->message +
                                (interrupted_.holds_seat ? " The match is paused." : " The match goes on without it.");
    const float height = ui::text_height(message, ui::body, width - 4 * ui::padding) + 128;
    ui::Panel panel("interruption", ui::window_rect().centred({width, height}), ui::PanelKind::dialog);
    panel.text(panel.rest.cut_top(24, 8),
               is_budget ? "Spend more on this match?" : interrupted_.player + " cannot go on", ui::heading);
    Rect buttons = panel.rest.cut_bottom(34);
    panel.paragraph(panel.rest, message, ui::body.coloured(ui::muted));
    ui::test_dump::record_fact("interruption", message);
    if (panel.button(buttons.cut_right(190, ui::gap), "interruption.resume",
                     is_budget ? "Allow as much again" : "Try again", {.primary = true})) {
        resume_();
        return MenuChoice::close;
    }
    return panel.button(buttons.cut_right(130), "interruption.close", "Not now (Esc)") ? MenuChoice::close
                                                                                       : MenuChoice::none;
}

}  // namespace sandtable::app
