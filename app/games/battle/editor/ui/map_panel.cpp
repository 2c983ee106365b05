#include "app/games/battle/editor/ui/map_panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/content/map_file.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr float map_field_height = 28;
constexpr float seed_row_height = 26;

void draw_seed_row(ui::Panel& panel, MapEditor& editor) {
    battle::Map map = editor.map();
    if (!map.seed) return;
    Rect row = panel.rest.cut_top(seed_row_height);
    const bool drops_seed = panel.button(row.cut_right(50, ui::narrow_gap), "map.drop_seed", "Drop",
                                         {.hint = "Remove the seed, so that each play gets a new one"});
    panel.text(row, fmt::format("Seed {}", *map.seed), ui::small_muted);
    if (!drops_seed) return;
    map.seed.reset();
    editor.replace_map(map);
}

}  // namespace

MapPanel::MapPanel()
    : entries_{{{&battle::Map::name, "map.name", "Name", ui::TextField(content::longest_map_name)},
                {&battle::Map::description, "map.description", "Description",
                 ui::TextField(content::longest_description)}}} {}

bool MapPanel::is_typing() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.field.is_focused(); });
}

bool MapPanel::handle(const InputEvent& event, MapEditor& editor) {
    using enum InputEvent::Kind;
    if (!is_typing()) return false;
    const bool is_on_focused_field = std::ranges::any_of(
        entries_, [&](const Entry& entry) { return entry.field.is_focused() && entry.field.contains(event.pointer); });
    if (event.key == key::enter || event.key == key::tab || (event.kind == press && !is_on_focused_field))
        finish_typing(editor);
    if (event.key == key::escape) cancel_typing();
    return event.kind == keystroke || event.kind == typing;
}

void MapPanel::finish_typing(MapEditor& editor) {
    for (Entry& entry : entries_) {
        if (!entry.field.is_focused()) continue;
        entry.field.unfocus();
        battle::Map map = editor.document().undo_stack().committed();
        map.*entry.member = trimmed(entry.field.text());
        if (!map.name.empty()) editor.replace_map(map);
    }
}

void MapPanel::cancel_typing() {
    for (Entry& entry : entries_) entry.field.unfocus();
}

void MapPanel::draw(Rect& column, MapEditor& editor) {
    const battle::Map& map = editor.map();
    const float rows = 2 * (map_field_height + ui::narrow_gap) + (map.seed ? seed_row_height + ui::narrow_gap : 0);
    ui::Panel panel("map", column.cut_top(rows + 16 + 2 * ui::padding, ui::gap));
    panel.text(panel.rest.cut_top(14, 6), map.armies.empty() ? "MAP" : "SCENARIO", ui::caption);
    for (Entry& entry : entries_) {
        const std::string& text = map.*entry.member;
        if (!entry.field.is_focused() && entry.field.text() != text) entry.field.set_text(text);
        entry.field.draw(panel, panel.rest.cut_top(map_field_height, ui::narrow_gap), entry.widget_name,
                         entry.placeholder);
    }
    draw_seed_row(panel, editor);
}

}  // namespace sandtable::app
