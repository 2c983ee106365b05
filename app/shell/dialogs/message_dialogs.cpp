#include "app/shell/panels/panels.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

MenuChoice abandon_dialog() {
    ui::Panel panel("abandon", ui::window_rect().centred({440, 176}), ui::PanelKind::dialog);
    panel.text(panel.rest.cut_top(24, 8), "End this match?", ui::heading);
    panel.paragraph(panel.rest, "It is still being played, and a new match takes its place. Its replay can resume it.",
                    ui::body.coloured(ui::muted));
    Rect buttons = panel.rest.cut_bottom(34);
    if (panel.button(buttons.cut_right(150, ui::gap), "abandon.yes", "End it (Enter)", {.primary = true}))
        return MenuChoice::new_match;
    return panel.button(buttons.cut_right(150), "abandon.no", "Keep playing (Esc)") ? MenuChoice::close
                                                                                    : MenuChoice::none;
}

MenuChoice refusal_dialog(std::string_view cause) {
    constexpr float width = 560;
    const float height = ui::text_height(cause, ui::body, width - 4 * ui::padding) + 94;
    ui::Panel panel("refusal", ui::window_rect().centred({width, height}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar("The replay cannot be opened");
    panel.paragraph(panel.rest, cause, ui::body.coloured(ui::muted));
    ui::test_dump::record_fact("refusal", cause);
    return closed ? MenuChoice::close : MenuChoice::none;
}

bool notice_card(Rect& stage, const std::string& name, std::string_view words, Colour edge) {
    constexpr float width = 560;
    constexpr float button_width = 56;
    const float height =
        std::max(ui::text_height(words, ui::small, width - 3 * ui::padding - button_width), 28.0F) + 2 * ui::padding;
    const Rect box = stage.cut_top(height, ui::gap).centred({width, height});
    ui::Panel panel(name.c_str(), box);
    panel.stroke_rect(box, edge, ui::rounding);
    ui::test_dump::record_fact(name, words);
    const bool dismissed =
        panel.button(panel.rest.cut_right(button_width, ui::padding).centred({button_width, 28}), name + ".ok", "OK");
    panel.paragraph(panel.rest, words, ui::small);
    return dismissed;
}

}  // namespace sandtable::app
