#include <fmt/format.h>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/scene/combat_breakdown.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float breakdown_line_height = 16;
constexpr float breakdown_extra_height = 2 * breakdown_line_height + 14;

void draw_breakdown_line(const ui::Panel& panel, Rect row, const CombatBreakdown::Line& line,
                         const ui::TextStyle& text_style) {
    const Colour colour = std::array{ui::foreground, ui::success, ui::danger}[std::to_underlying(line.tone)];
    panel.text(row.cut_right(60), line.figure, text_style.coloured(colour).right_aligned());
    if (!line.recent_change.empty()) panel.text(row.cut_right(44), line.recent_change, ui::small_muted.right_aligned());
    panel.text(row, line.label, text_style.coloured(text_style.bold ? ui::foreground : ui::foreground.faded(0.8F)));
}

void draw_breakdown(ui::Panel& panel, const CombatBreakdown& breakdown, std::size_t index) {
    const Rect head = panel.rest.cut_top(breakdown_line_height, 2);
    panel.text(head, breakdown.title, ui::label.coloured(ui::accent));
    panel.text(head, breakdown.remark, ui::footnote.right_aligned());
    std::string shown = breakdown.title;
    for (const CombatBreakdown::Line& line : breakdown.lines) {
        draw_breakdown_line(panel, panel.rest.cut_top(breakdown_line_height), line, ui::small);
        shown += fmt::format("\n{}: {}", line.label, line.figure);
    }
    panel.fill(panel.rest.cut_top(1, 1), ui::border);
    draw_breakdown_line(panel, panel.rest.cut_top(breakdown_line_height, 10), breakdown.total, ui::label);
    ui::test_dump::record_fact(fmt::format("numbers.{}", index),
                               fmt::format("{}\n{}: {}", shown, breakdown.total.label, breakdown.total.figure));
}

}  // namespace

void draw_combat_breakdown_panel(Rect& column, const MatchController& controller) {
    const auto id = battle_input(controller).inspected();
    const std::vector<CombatBreakdown> breakdowns =
        id ? combat_breakdowns(battle_input(controller).view(), *id) : std::vector<CombatBreakdown>();
    const std::string_view empty_text = id ? "This view shows no recent blows dealt or taken by this regiment."
                                           : "Select a regiment to see every modifier of its damage and morale.";
    float height =
        breakdowns.empty() ? ui::text_height(empty_text, ui::small_muted, column.size().x - 2 * ui::padding) + 8 : 0;
    for (const CombatBreakdown& breakdown : breakdowns)
        height += breakdown_extra_height + breakdown_line_height * static_cast<float>(breakdown.lines.size());

    // The panel leaves space for the chat box.
    ui::Panel panel("numbers", column.cut_top(std::min(height + 2 * ui::padding + 12, column.size().y - 36), ui::gap));
    panel.text(panel.rest.cut_top(14, 6), id ? "NUMBERS FOR " + id->text() : "NUMBERS", ui::caption);
    if (breakdowns.empty()) return panel.paragraph(panel.rest, empty_text, ui::small_muted);
    const Rect window = panel.rest;
    panel.clip(window.grown(ui::padding, 0));
    panel.rest.low.y -= panel.scroll("numbers", window, height - 10);
    for (std::size_t index = 0; index < breakdowns.size(); ++index) draw_breakdown(panel, breakdowns[index], index);
    panel.unclip();
}

}  // namespace sandtable::app
