#include "app/shell/panels/bot_plans_panel.hpp"

#include <fmt/format.h>

#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/ui/drawable_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float bot_plans_head_height = 24;
constexpr float bot_plan_line_height = 15;
constexpr float bot_plan_spacing = 5;

float bot_plan_row_height(std::size_t lines) {
    return static_cast<float>(lines) * bot_plan_line_height;
}

void draw_bot_plan(const ui::Panel& panel, Rect row, const AuthoredThoughts& bot, std::size_t most_lines) {
    const Seat seat = bot.author.army.value_or(Seat{});
    const std::string name = fmt::format("thoughts.{}.plan", seat.colour());
    const std::string plan = ui::drawable_text(bot.thoughts.plan);
    std::ignore = panel.hit_area(row, name, fmt::format("{}: {}", bot.author.name, plan));
    ui::draw_emblem(panel, row.cut_left(10, 6).cut_top(bot_plan_line_height), seat, ui::seat_text_colour(seat));
    const std::vector<std::string_view> lines = ui::wrap_lines(plan, ui::small, row.size().x);
    for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
        Rect line = row.cut_top(bot_plan_line_height);
        const bool is_cut = index + 1 == most_lines && most_lines < lines.size();
        // A comma may hang over the edge. A line that is cut is given the rest of the plan, to end in an ellipsis.
        if (!is_cut) line.high.x += ui::small.size;
        panel.text(line, is_cut ? std::string_view(lines[index].begin(), std::string_view(plan).end()) : lines[index],
                   ui::small);
    }
    ui::test_dump::record_fact(name, plan);
}

}  // namespace

float bot_plans_height(std::size_t bots, std::size_t lines) {
    if (lines == 0) return bot_plans_head_height;
    return bot_plans_head_height + static_cast<float>(bots) * (bot_plan_row_height(lines) + bot_plan_spacing) + 2;
}

bool draw_bot_plans(Rect box, std::span<const AuthoredThoughts* const> bots, std::size_t lines) {
    const ui::Panel panel("bot_plans", box);
    const Rect head = box.cut_top(bot_plans_head_height);
    const ui::WidgetState widget =
        panel.hit_area(head, "bot_plans.fold", lines == 0 ? "Click to unfold" : "Click to fold");
    if (widget.hovered) panel.fill(head.grown(-2), ui::raised_surface, 4);
    Rect line = head.grown(-ui::padding, 0);
    draw_fold_arrow(panel, line.cut_right(8, ui::gap).centre(), lines == 0);
    panel.text(line, bots.size() == 1 ? "THE BOT'S PLAN" : "THE BOTS' PLANS", ui::caption);
    if (lines == 0) return widget.clicked;
    Rect rest = box.grown(-ui::padding, 0);
    for (const AuthoredThoughts* bot : bots)
        draw_bot_plan(panel, rest.cut_top(bot_plan_row_height(lines), bot_plan_spacing), *bot, lines);
    return widget.clicked;
}

}  // namespace sandtable::app
