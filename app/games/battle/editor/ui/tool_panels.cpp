#include "app/games/battle/editor/ui/tool_panels.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

constexpr float tool_height = 28;
constexpr float tool_pitch = tool_height + ui::narrow_gap;
constexpr float caption_pitch = 20;

/// Cell number `index` of `row`, when it is divided into `parts` equal cells.
Rect grid_cell(const Rect& row, std::size_t index, std::size_t parts) {
    const float pitch = (row.size().x + ui::narrow_gap) / static_cast<float>(parts);
    return Rect::at({std::round(row.low.x + pitch * static_cast<float>(index)), row.low.y},
                    {std::round(pitch - ui::narrow_gap), row.size().y});
}

void draw_player_choice(const ui::Panel& panel, Rect row, Seat seat, match::SeatSetup& player,
                        std::string_view default_bot) {
    ui::draw_emblem(panel, row.cut_left(12, 7), seat, colour_of(seat));
    const std::array<match::SeatSetup, 3> setups{
        {{match::SeatKind::human}, {match::SeatKind::bot, std::string(default_bot)}, {match::SeatKind::bot, "idle"}}};
    const std::array<std::string_view, 3> names{"You", "Bot", "Orders"};
    const std::array<std::string_view, 3> hints{
        "You command this army, and can see every army", "A bot commands this army",
        "Nobody commands this army: its regiments only carry out their first orders"};
    const std::size_t chosen = player.kind == match::SeatKind::human ? 0 : player == setups[2] ? 2 : 1;
    for (std::size_t index = 0; index < setups.size(); ++index) {
        if (panel.button(grid_cell(row, index, setups.size()),
                         fmt::format("player.{}.{}", seat.number(), normalize_key(names[index])), names[index],
                         {.selected = index == chosen, .hint = hints[index]}))
            player = setups[index];
    }
}

}  // namespace

void draw_tools_panel(Rect& column, MapEditor& editor) {
    ui::Panel panel("tools", column.cut_top(3 * tool_pitch + 2 * ui::padding - ui::narrow_gap, ui::gap));
    Rect row;
    for (std::size_t index = 0; index < tool_names.size(); ++index) {
        if (index % 2 == 0) row = panel.rest.cut_top(tool_height, ui::narrow_gap);
        const auto tool = static_cast<EditorTool>(index);
        const ui::ButtonStyle style{.selected = tool == editor.tool()};
        const Rect box = grid_cell(row, index % 2, 2);
        if (panel.button(box, fmt::format("tool.{}", tool_names[index]), "", style)) editor.set_tool(tool);
        panel.text(box.grown(-8, 0), capitalised(tool_names[index]), ui::label.coloured(ui::button_text_colour(style)));
        panel.text(box.grown(-7, 0), std::string(1, static_cast<char>(std::toupper(tool_keys[index]))),
                   ui::caption.right_aligned());
    }
}

void draw_seats_panel(Rect& column, MapEditor& editor, PlaytestSeats& players, std::string_view default_bot) {
    const std::size_t seats = editor.seats();
    const float height = static_cast<float>(2 + seats) * tool_pitch + 2 * caption_pitch + 2 * ui::padding;
    ui::Panel panel("seats", column.cut_top(height, ui::gap));
    panel.text(panel.rest.cut_top(14, 6), "SEATS", ui::caption);
    const Rect counts = panel.rest.cut_top(tool_height, ui::narrow_gap);
    for (std::size_t count = min_seats; count <= max_seats; ++count) {
        if (panel.button(grid_cell(counts, count - min_seats, 3), fmt::format("seats.{}", count), std::to_string(count),
                         {.selected = count == seats}))
            editor.set_seats(count);
    }
    const Rect mirroring = panel.rest.cut_top(tool_height, ui::gap);
    if (panel.button(
            grid_cell(mirroring, 0, 2), "mirror", "Mirror",
            {.selected = editor.mirrors(), .hint = "Repeat each change for every seat, rotated about the centre (M)"}))
        editor.toggle_mirror();
    if (panel.button(grid_cell(mirroring, 1, 2), "mirror_all", "Mirror all",
                     {.hint = "Copy everything on the map to each seat that lacks it"}))
        editor.edit([](MapEdit& map) { map.mirror_all(); });
    panel.text(panel.rest.cut_top(14, 6), "WHO PLAYS IT", ui::caption);
    for (Seat seat; seat.index < seats; ++seat.index)
        draw_player_choice(panel, panel.rest.cut_top(tool_height, ui::narrow_gap), seat, players[seat.index],
                           default_bot);
}

void draw_unit_palette(Rect& column, MapEditor& editor) {
    constexpr float type_height = 24;
    const std::vector<battle::UnitType>& types = editor.rules().units;
    const float height = tool_pitch + type_height * static_cast<float>(types.size()) + 2 * ui::padding + ui::narrow_gap;
    ui::Panel panel("recruits", column.cut_top(std::min(height, column.size().y), ui::gap));
    const Rect armies = panel.rest.cut_top(tool_height, ui::gap);
    for (Seat seat; seat.index < editor.seats(); ++seat.index) {
        const Rect box = grid_cell(armies, seat.index, editor.seats());
        const std::string hint = fmt::format("For {}'s army", seat.colour());
        if (panel.button(box, fmt::format("recruit.{}", seat.colour()), "",
                         {.selected = seat == editor.new_regiment_seat, .hint = hint}))
            editor.new_regiment_seat = seat;
        ui::draw_emblem(panel, box.centred({13, 13}), seat, colour_of(seat));
    }
    for (std::size_t index = panel.scroll_rows("recruits", panel.rest, type_height, types.size(), std::nullopt);
         index < types.size() && panel.rest.size().y >= type_height; ++index) {
        Rect row = panel.rest.cut_top(type_height);
        const ui::WidgetState widget = panel.hit_area(row, "recruit.type." + types[index].id, types[index].advice);
        if (widget.clicked) editor.new_regiment_type = index;
        if (widget.hovered || index == editor.new_regiment_type) panel.fill(row, ui::raised_surface, 4);
        if (index == editor.new_regiment_type) panel.stroke_rect(row, ui::accent, 4);
        row = row.grown(-6, 0);
        ui::draw_unit_icon(panel, row.cut_left(15, 8), shape_of(types[index]),
                           ui::seat_text_colour(editor.new_regiment_seat));
        panel.text(row.cut_right(32), std::to_string(types[index].points), ui::small_muted.right_aligned());
        panel.text(row, types[index].name, ui::small);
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
