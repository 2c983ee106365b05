#include <fmt/format.h>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/games/battle/scene/combat_breakdown.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float sum_line_height = 16;
constexpr float sum_extra_height = 2 * sum_line_height + 14;

void draw_sum_line(const ui::Panel& panel, Rect row, const Breakdown::Line& line, const ui::TextStyle& text_style) {
    const Colour colour = std::array{ui::foreground, ui::success, ui::danger}[std::to_underlying(line.tone)];
    panel.text(row.cut_right(60), line.figure, text_style.coloured(colour).right_aligned());
    if (!line.lately.empty()) panel.text(row.cut_right(44), line.lately, ui::small_muted.right_aligned());
    panel.text(row, line.label, text_style.coloured(text_style.bold ? ui::foreground : ui::foreground.faded(0.8F)));
}

void draw_sum(ui::Panel& panel, const Breakdown& sum, std::size_t index) {
    const Rect head = panel.rest.cut_top(sum_line_height, 2);
    panel.text(head, sum.title, ui::label.coloured(ui::accent));
    panel.text(head, sum.remark, ui::footnote.right_aligned());
    std::string shown = sum.title;
    for (const Breakdown::Line& line : sum.lines) {
        draw_sum_line(panel, panel.rest.cut_top(sum_line_height), line, ui::small);
        shown += fmt::format("\n{}: {}", line.label, line.figure);
    }
    panel.fill(panel.rest.cut_top(1, 1), ui::border);
    draw_sum_line(panel, panel.rest.cut_top(sum_line_height, 10), sum.total, ui::label);
    ui::test_dump::record_fact(fmt::format("numbers.{}", index),
                               fmt::format("{}\n{}: {}", shown, sum.total.label, sum.total.figure));
}

}  // namespace

void numbers_panel(Rect& column, const MatchController& controller) {
    const auto id = battle_input(controller).inspected();
    const std::vector<Breakdown> sums = id ? explain(battle_input(controller).view(), *id) : std::vector<Breakdown>();
    const std::string_view excuse = id ? "It has struck and taken no blow lately that this view knows of."
                                       : "Pick a regiment, to see every modifier behind its damage and morale.";
    float height = sums.empty() ? ui::text_height(excuse, ui::small_muted, column.size().x - 2 * ui::padding) + 8 : 0;
    for (const Breakdown& sum : sums)
        height += sum_extra_height + sum_line_height * static_cast<float>(sum.lines.size());

    // It leaves room for the chat box.
    ui::Panel panel("numbers", column.cut_top(std::min(height + 2 * ui::padding + 12, column.size().y - 36), ui::gap));
    panel.text(panel.rest.cut_top(14, 6), id ? "NUMBERS FOR " + id->text() : "NUMBERS", ui::caption);
    if (sums.empty()) return panel.paragraph(panel.rest, excuse, ui::small_muted);
    const Rect window = panel.rest;
    panel.clip(window.grown(ui::padding, 0));
    panel.rest.low.y -= panel.scroll("numbers", window, height - 10);
    for (std::size_t index = 0; index < sums.size(); ++index) draw_sum(panel, sums[index], index);
    panel.unclip();
}

}  // namespace sandtable::app
