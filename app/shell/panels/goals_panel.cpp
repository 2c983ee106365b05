#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/match_keys.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float goals_heading_height = 28;
constexpr float goal_emblem_size = 9;
constexpr float goal_line_height = 16;
/// For the progress bar, and the space under it.
constexpr float goal_foot_height = 8;

float goal_status_width(const GoalLine& goal) {
    // A countdown gets a fixed width, so that the text does not wrap anew as the digits change.
    return goal.status.empty() ? 0 : std::max(ui::text_width(goal.status, ui::label), 34.0F);
}

float goal_row_height(const GoalLine& goal, const Teams& teams, float width) {
    const float emblems = static_cast<float>(teams.members_of(goal.seat).size()) * (goal_emblem_size + 2);
    const float text_width = width - emblems - goal_status_width(goal) - 2 * ui::narrow_gap;
    return ui::text_height(goal.text, ui::small, text_width) + goal_foot_height;
}

void draw_goal_row(const ui::Panel& panel, Rect row, const GoalLine& goal, const Teams& teams) {
    Rect foot = row.cut_bottom(goal_foot_height);
    Rect line = Rect(row).cut_top(goal_line_height);
    draw_team_emblems(panel, line, teams, goal.seat, goal_emblem_size);
    panel.text(line.cut_right(goal_status_width(goal), ui::narrow_gap), goal.status,
               ui::label.coloured(goal.status_colour).right_aligned());
    panel.paragraph(line, goal.text, ui::small);
    foot.cut_top(1);
    if (goal.progress) panel.progress_bar(foot.cut_top(3), *goal.progress, colour_of(goal.seat));
}

}  // namespace

bool draw_goals_panel(Rect& column, float most_height, const MatchController& controller, bool has_briefing) {
    const std::vector<GoalLine> goals = controller.hud().goal_lines(controller);
    if (goals.empty() && !has_briefing) return false;
    const Teams& teams = controller.status().teams;
    const float width = column.size().x - 2 * ui::padding;

    float height = goals_heading_height;
    std::size_t shown = 0;
    for (; shown < goals.size(); ++shown) {
        const float row_height = goal_row_height(goals[shown], teams, width);
        if (shown > 0 && height + row_height > most_height) break;
        height += row_height;
    }
    const Rect box = column.cut_top(height + (goals.empty() ? 0 : ui::narrow_gap), ui::gap);
    ui::Panel panel("goals", box);
    const ui::WidgetState widget =
        panel.hit_area(box, "briefing.open", controller.keys().hint("Read the briefing", match_key::briefing));
    Rect rest = box.grown(-ui::padding, 0);
    const Rect head = rest.cut_top(goals_heading_height);
    panel.text(head, goals.empty() ? "BRIEFING" : "GOALS", ui::caption);
    const std::string link =
        shown < goals.size() ? fmt::format("{} more in the briefing", goals.size() - shown) : "Briefing";
    panel.text(head, goals.empty() ? "Read it" : link,
               ui::small.coloured(widget.hovered ? ui::foreground : ui::muted).right_aligned());
    for (std::size_t index = 0; index < shown; ++index) {
        const GoalLine& goal = goals[index];
        draw_goal_row(panel, rest.cut_top(goal_row_height(goal, teams, width)), goal, teams);
        ui::test_dump::record_fact(fmt::format("goal.{}", index),
                                   fmt::format("{}: {} | {}", teams.name_of(goal.seat), goal.text, goal.status));
    }
    return widget.clicked;
}

}  // namespace sandtable::app
