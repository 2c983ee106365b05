#include "app/games/battle/editor/ui/scenario_dialog.hpp"

#include <fmt/format.h>

#include "app/games/battle/editor/editor_keys.hpp"
#include "app/games/battle/editor/ui/army_panels.hpp"
#include "app/games/battle/editor/ui/editor_toolbar.hpp"
#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/games/battle/editor/ui/units_page.hpp"
#include "app/input/list_navigation.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

void draw_briefing_page(ui::Panel& panel, MapEditor& editor, EditorFields& fields) {
    Rect row = draw_property_label(panel, "Time limit");
    fields.number(
        panel, row.cut_left(90, ui::gap), {"scenario.time_limit"}, editor.map().time_limit.amount(), editor,
        [&editor](std::optional<double> seconds) {
            editor.edit([&](MapEdit& edit) {
                edit.change_map([&](battle::Map& map) { map.time_limit = typed_seconds(seconds.value_or(0)); });
            });
        });
    panel.text(row, fmt::format("seconds ({})", clock_text(editor.map().time_limit.amount())), ui::small_muted);
    panel.rest.cut_top(ui::gap);

    const std::string placeholder =
        fmt::format("What every player is told before the battle, in up to {} characters", content::longest_briefing);
    const std::string& typed = fields.text(
        panel, draw_property_label(panel, "Briefing"),
        {"scenario.briefing", placeholder, content::longest_briefing, ui::TextField::Content::plain},
        editor.map().briefing, [&editor](const std::string& text) {
            editor.edit([&](MapEdit& edit) { edit.change_map([&](battle::Map& map) { map.briefing = text; }); });
        });
    // The field has one line, so the whole text is repeated below it.
    Rect whole_text = panel.rest.grown(-82, -ui::gap);
    panel.paragraph(whole_text, typed, ui::body.coloured(ui::muted));
}

}  // namespace

void ScenarioDialog::show(Page page) {
    fields_.finish_typing();
    page_ = page;
    scrolls_to_chosen_unit_ = true;
}

void ScenarioDialog::close() {
    fields_.finish_typing();
    *this = {};
}

bool ScenarioDialog::handle(const InputEvent& event, MapEditor& editor) {
    if (event.key == key::tab) {
        fields_.focus_next(event.modifiers.shift ? -1 : 1);
        return true;
    }
    if (fields_.handle(event)) return true;
    const EditorCommand command = editor_shortcut(event);
    if (command != EditorCommand::none && !uses_clipboard(command)) return false;
    if (event.key == key::escape) close();
    if (event.modifiers.control && (event.key == 'z' || event.key == 'y')) return handle_editor_key(event, editor);
    const auto type = row_after_key(event.key, editor.new_regiment_type, editor.rules().units.size());
    if (type && page_ == Page::units) {
        editor.new_regiment_type = *type;
        scrolls_to_chosen_unit_ = true;
    }
    return true;
}

void ScenarioDialog::draw(MapEditor& editor) {
    if (!page_) return;
    const Page page = *page_;
    ui::Panel panel("scenario", ui::window_rect().centred({860, 500}), ui::PanelKind::dialog);
    const Rect tabs = Rect(panel.rest).cut_top(28).centred({330, 28});
    const bool closes = panel.title_bar("Scenario");
    const auto clicked =
        draw_choice_row(panel, tabs, "scenario.page",
                        {{"briefing", "Briefing"}, {"armies", "Armies"}, {"units", "Units"}}, std::to_underlying(page));
    Rect footer = panel.rest.cut_bottom(34, ui::narrow_gap);
    if (page == Page::briefing) draw_briefing_page(panel, editor, fields_);
    if (page == Page::armies) draw_armies_page(panel, editor, fields_);
    if (page == Page::units) draw_units_page(panel, editor, fields_, scrolls_to_chosen_unit_);
    fields_.end_frame();
    panel.paragraph(footer, editor.message(), ui::small.coloured(ui::danger));
    ui::test_dump::record_fact("scenario.message", editor.message());
    if (clicked) {
        editor.show_message("");
        show(static_cast<Page>(*clicked));
    }
    if (closes) close();
}

}  // namespace sandtable::app
