#include "app/shell/dialogs/message_dialogs.hpp"

#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

MenuChoice ConfirmNewMatchDialog::draw(MatchController& /*controller*/) {
    ui::Panel panel("abandon", ui::window_rect().centred({440, 176}), ui::PanelKind::dialog);
    panel.text(panel.rest.cut_top(24, 8), "End this match?", ui::heading);
    panel.paragraph(panel.rest,
                    "It is still being played, and a new match replaces it. If it has a replay, you can resume it.",
                    ui::body.coloured(ui::muted));
    Rect buttons = panel.rest.cut_bottom(34);
    if (panel.button(buttons.cut_right(150, ui::gap), "abandon.yes", "End it (Enter)", {.primary = true}))
        return confirmed_;
    return panel.button(buttons.cut_right(150), "abandon.no", "Keep playing (Esc)") ? MenuChoice::close
                                                                                    : MenuChoice::none;
}

MenuChoice ReplayErrorDialog::draw(MatchController& /*controller*/) {
    constexpr float width = 560;
    const float height = ui::text_height(cause_, ui::body, width - 4 * ui::padding) + 94;
    ui::Panel panel("refusal", ui::window_rect().centred({width, height}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar("The replay cannot be opened");
    panel.paragraph(panel.rest, cause_, ui::body.coloured(ui::muted));
    ui::test_dump::record_fact("refusal", cause_);
    return closed ? MenuChoice::close : MenuChoice::none;
}

}  // namespace sandtable::app
