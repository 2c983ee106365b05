#include "app/games/battle/editor/ui/map_panel.hpp"

#include <fmt/format.h>

#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/input/key_names.hpp"

namespace sandtable::app {
namespace {

constexpr float map_field_height = 28;

void draw_seed_row(ui::Panel& panel, MapEditor& editor) {
    const auto seed = editor.map().seed;
    if (!seed) return;
    Rect row = panel.rest.cut_top(property_height);
    if (panel.button(row.cut_right(50, ui::narrow_gap), "map.drop_seed", "Drop",
                     {.hint = "Remove the seed, so that each play gets a new one"}))
        editor.edit([](MapEdit& edit) { edit.change_map([](battle::Map& map) { map.seed.reset(); }); });
    panel.text(row, fmt::format("Seed {}", *seed), ui::small_muted);
}

}  // namespace

EditorCommand draw_map_panel(Rect& column, MapEditor& editor, EditorFields& fields) {
    using Content = ui::TextField::Content;
    const float rows = 2 * (map_field_height + ui::narrow_gap) + property_pitch * (editor.map().seed ? 2.0F : 1.0F);
    ui::Panel panel("map", column.cut_top(rows + 16 + 2 * ui::padding, ui::gap));
    panel.text(panel.rest.cut_top(14, 6), editor.map().armies.empty() ? "MAP" : "SCENARIO", ui::caption);
    fields.text(
        panel, panel.rest.cut_top(map_field_height, ui::narrow_gap),
        {"map.name", "Name", content::longest_map_name, Content::plain}, editor.map().name,
        [&editor](const std::string& text) {
            if (!text.empty())
                editor.edit([&](MapEdit& edit) { edit.change_map([&](battle::Map& map) { map.name = text; }); });
        });
    fields.text(
        panel, panel.rest.cut_top(map_field_height, ui::narrow_gap),
        {"map.description", "Description", content::longest_description, Content::plain}, editor.map().description,
        [&editor](const std::string& text) {
            editor.edit([&](MapEdit& edit) { edit.change_map([&](battle::Map& map) { map.description = text; }); });
        });
    const std::vector<RowChoice> pages{
        {"briefing", "Briefing", name_keys("The briefing and the time limit (<Ctrl+B>)")},
        {"armies", "Armies", name_keys("Each army's name, team, bot and stance (<Ctrl+T>)")},
        {"units", "Units", name_keys("This scenario's own unit types (<Ctrl+U>)")}};
    const auto page =
        draw_choice_row(panel, panel.rest.cut_top(property_height, ui::narrow_gap), "map", pages, pages.size());
    draw_seed_row(panel, editor);
    return page ? std::array{EditorCommand::briefing, EditorCommand::armies, EditorCommand::units}[*page]
                : EditorCommand::none;
}

}  // namespace sandtable::app
