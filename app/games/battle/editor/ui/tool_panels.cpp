#include "app/games/battle/editor/ui/tool_panels.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/games/battle/hud/debug_panels.hpp"
#include "app/input/key_names.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

constexpr float tool_height = 28;
constexpr float tool_pitch = tool_height + ui::narrow_gap;
constexpr float unit_type_row_height = 24;

void draw_player_choice(const ui::Panel& panel, Rect row, Seat seat, PlaytestPlayer& player) {
    ui::draw_emblem(panel, row.cut_left(12, 7), seat, colour_of(seat));
    const auto clicked = draw_choice_row(
        panel, row, fmt::format("player.{}", seat.number()),
        {{"you", "You", "You command this army, and can see every army"},
         {"bot", "Bot", "The army's bot commands it. Choose the bot under Armies"},
         {"orders", "Orders", "Nobody commands this army: its regiments only carry out their first orders"}},
        std::to_underlying(player));
    if (clicked) player = static_cast<PlaytestPlayer>(*clicked);
}

void draw_shape_choice(Rect& column, MapEditor& editor) {
    const ui::Panel panel("shape", column.cut_top(tool_height + 2 * ui::padding, ui::gap));
    const auto clicked =
        draw_choice_row(panel, panel.rest, "shape",
                        {{"circle", "Circle", name_keys("Click, and drag to set the size (<P> changes the shape)")},
                         {"polygon", "Polygon", name_keys("Click its corners (<P> changes the shape)")}},
                        editor.draws_polygons() ? 1 : 0);
    if (clicked) editor.set_draws_polygons(*clicked == 1);
}

void draw_goal_kind_choice(Rect& column, MapEditor& editor) {
    constexpr std::array<std::string_view, 5> hints{
        "Win by lasting for a time", "Win by holding a place for a time", "Win by getting a regiment to a place",
        "Win by destroying an enemy regiment", "Win by keeping a regiment alive"};
    ui::Panel panel("goal_kinds", column.cut_top(2 * tool_pitch + 2 * ui::padding - ui::narrow_gap, ui::gap));
    Rect row;
    for (std::size_t index = 0; index < hints.size(); ++index) {
        if (index % 3 == 0) row = panel.rest.cut_top(tool_height, ui::narrow_gap);
        const auto kind = static_cast<battle::GoalKind>(index);
        if (panel.button(index < 3 ? grid_cell(row, index, 3) : grid_cell(row, index - 3, 2),
                         fmt::format("goal_kind.{}", name_of(kind)), capitalised(name_of(kind)),
                         {.selected = kind == editor.new_goal_kind, .hint = hints[index]}))
            editor.new_goal_kind = kind;
    }
}

void draw_unit_palette(Rect& column, MapEditor& editor) {
    const float height = unit_type_row_height * static_cast<float>(editor.rules().units.size()) + 2 * ui::padding;
    const ui::Panel panel("recruits", column.cut_top(std::min(height, column.size().y), ui::gap));
    draw_unit_type_list(panel, panel.rest, "recruit.type", editor);
}

}  // namespace

void draw_tools_panel(Rect& column, MapEditor& editor) {
    ui::Panel panel("tools", column.cut_top(5 * tool_pitch + 2 * ui::padding - ui::narrow_gap, ui::gap));
    Rect row;
    for (std::size_t index = 0; index < tool_names.size(); ++index) {
        if (index % 2 == 0) row = panel.rest.cut_top(tool_height, ui::narrow_gap);
        const auto tool = static_cast<EditorTool>(index);
        const ui::ButtonStyle style{.selected = tool == editor.tool()};
        const Rect box = grid_cell(row, index % 2, 2);
        if (panel.button(box, fmt::format("tool.{}", tool_names[index]), "", style)) editor.set_tool(tool);
        panel.text(box.grown(-8, 0), capitalised(tool_names[index]), ui::label.coloured(ui::button_text_colour(style)));
        panel.text(box.grown(-7, 0), chord_name({tool_keys[index]}), ui::caption.right_aligned());
    }
}

void draw_tool_options(Rect& column, MapEditor& editor) {
    if (area_kind_of(editor.tool())) draw_shape_choice(column, editor);
    if (editor.tool() == EditorTool::regiment) draw_unit_palette(column, editor);
    if (editor.tool() == EditorTool::goal) draw_goal_kind_choice(column, editor);
}

void draw_seats_panel(Rect& column, MapEditor& editor, PlaytestSeats& players) {
    const std::size_t seats = editor.seats();
    const float height = static_cast<float>(2 + seats) * tool_pitch + 2 * caption_pitch + 2 * ui::padding;
    if (height > column.size().y) return;
    ui::Panel panel("seats", column.cut_top(height, ui::gap));
    panel.text(panel.rest.cut_top(14, 6), "SEATS", ui::caption);
    const Rect counts = panel.rest.cut_top(tool_height, ui::narrow_gap);
    for (std::size_t count = min_seats; count <= max_seats; ++count) {
        if (panel.button(grid_cell(counts, count - min_seats, 3), fmt::format("seats.{}", count), std::to_string(count),
                         {.selected = count == seats}))
            editor.set_seats(count);
    }
    const Rect mirroring = panel.rest.cut_top(tool_height, ui::gap);
    if (panel.button(grid_cell(mirroring, 0, 2), "mirror", "Mirror",
                     {.selected = editor.mirrors(),
                      .hint = name_keys("Repeat each change for every seat, rotated about the centre (<M>)")}))
        editor.toggle_mirror();
    if (panel.button(grid_cell(mirroring, 1, 2), "mirror_all", "Mirror all",
                     {.hint = "Copy everything on the map to each seat that lacks it"}))
        editor.edit([](MapEdit& map) { map.mirror_all(); });
    panel.text(panel.rest.cut_top(14, 6), "WHO PLAYS IT", ui::caption);
    for (Seat seat; seat.index < seats; ++seat.index)
        draw_player_choice(panel, panel.rest.cut_top(tool_height, ui::narrow_gap), seat, players[seat.index]);
}

void draw_unit_type_list(const ui::Panel& panel, Rect box, std::string_view prefix, MapEditor& editor,
                         bool scrolls_to_chosen) {
    const std::vector<battle::UnitType>& types = editor.rules().units;
    const auto scroll_to = scrolls_to_chosen ? std::optional(editor.new_regiment_type) : std::nullopt;
    for (std::size_t index = panel.scroll_rows(std::string(prefix), box, unit_type_row_height, types.size(), scroll_to);
         index < types.size() && box.size().y >= unit_type_row_height; ++index) {
        Rect row = box.cut_top(unit_type_row_height);
        const battle::UnitType& type = types[index];
        if (draw_choosable_row(panel, row, fmt::format("{}.{}", prefix, type.id), index == editor.new_regiment_type,
                               type.advice))
            editor.new_regiment_type = index;
        row = row.grown(-6, 0);
        ui::draw_unit_icon(panel, row.cut_left(15, 8), shape_of(type), ui::seat_text_colour(editor.current_army));
        panel.text(row.cut_right(32), std::to_string(type.points), ui::small_muted.right_aligned());
        panel.text(row, type.name,
                   ui::small.coloured(is_own_unit(type, editor.base_rules()) ? ui::accent : ui::foreground));
    }
}

void draw_editor_debug_switches(Rect safe_area, MapEditor& editor) {
    // The last switch shows combat numbers, which need a battle.
    constexpr std::size_t switch_count = std::to_underlying(DebugOverlay::numbers);
    const Rect box = safe_area.cut_bottom(36).centred({debug_toggles_width(switch_count) + 10, 36});
    const ui::Panel panel("instruments", box);
    Rect row = box.grown(-5);
    draw_debug_toggles(panel, row, editor.view().debug_overlays(), switch_count);
}

}  // namespace sandtable::app
