#include "app/games/battle/hud/goal_texts.hpp"

#include <map>

#include <fmt/format.h>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/shell/panels/status_text.hpp"

namespace sandtable::app {
namespace {

std::string_view known_regiment_name(const battle::View& view, std::optional<battle::RegimentId> id) {
    if (!id) return {};
    const battle::VisibleRegiment* regiment = view.find_friend(*id);
    if (regiment == nullptr) regiment = view.find_seen(*id);
    return regiment == nullptr ? std::string_view() : regiment->name;
}

/// Empty unless the viewer's team has regiments still to arrive.
std::string reinforcements_text(const battle::View& view) {
    std::map<Ticks, std::size_t> arrivals;
    const auto count = [&](const battle::OwnRegiment& regiment) {
        if (regiment.activity == battle::Activity::not_arrived && regiment.arrives_at) ++arrivals[*regiment.arrives_at];
    };
    std::ranges::for_each(view.own, count);
    std::ranges::for_each(view.allies, count);
    if (!view.viewer || arrivals.empty()) return {};
    std::vector<std::string> parts;
    parts.reserve(arrivals.size());
    for (const auto& [time, regiments] : arrivals)
        parts.push_back(fmt::format("{} at {}", pluralize(regiments, "regiment", "regiments"), short_time_text(time)));
    return fmt::format("Reinforcements on your side: {}.", join_words(parts, "and"));
}

}  // namespace

std::string goal_place_letter(std::span<const battle::GoalStatus> goals, const Circle& place) {
    std::vector<Circle> places;
    for (const battle::Goal& goal : goals) {
        if (goal.has_place() && std::ranges::count(places, goal.place) == 0) places.push_back(goal.place);
    }
    if (places.size() < 2) return {};
    return {static_cast<char>('A' + (std::ranges::find(places, place) - places.begin()))};
}

std::string goal_sentence(std::span<const battle::GoalStatus> goals, const battle::Goal& goal,
                          std::string_view regiment_name) {
    const std::string letter = goal_place_letter(goals, goal.place);
    const std::string place = letter.empty() ? "the circle" : "circle " + letter;
    const std::string until = goal.duration ? "until " + short_time_text(*goal.duration) : "to the end";
    std::string regiment = goal.regiment ? goal.regiment->text() : "";
    if (!regiment_name.empty()) regiment = fmt::format("{} ({})", regiment_name, regiment);
    switch (goal.kind) {
        case battle::GoalKind::survive: return "Survive " + until;
        case battle::GoalKind::hold:
            return fmt::format("Hold {} {}", place, goal.duration ? "for " + short_time_text(*goal.duration) : until);
        case battle::GoalKind::reach:
            return fmt::format("Reach {}{}{}", place, goal.regiment ? " with " : "", regiment);
        case battle::GoalKind::destroy: return "Destroy " + regiment;
        case battle::GoalKind::protect: return fmt::format("Protect {} {}", regiment, until);
    }
    std::unreachable();
}

GoalLine goal_line_of(const battle::View& view, const battle::GoalStatus& goal) {
    GoalLine line{goal.seat, goal_sentence(view.goals, goal, known_regiment_name(view, goal.regiment)), {}};
    if (const auto left = time_to_go(goal, view.time, view.time_limit)) {
        line.status = short_time_text(*left);
        line.progress = 1 - to_float(*left) / std::max(to_float(goal.duration.value_or(view.time_limit)), 0.01F);
        // A hold's count stands still until the team is in the place.
        if (goal.kind != battle::GoalKind::hold) line.status_colour = ui::foreground;
    }
    const bool is_ours = is_friendly(view, goal.seat);
    switch (goal.state) {
        case battle::GoalState::open: break;
        case battle::GoalState::holding: line.status_colour = is_ours ? ui::success : ui::danger; break;
        case battle::GoalState::contested: line.status_colour = ui::accent; break;
        case battle::GoalState::met: line.status_colour = ui::success; break;
        case battle::GoalState::failed: line.status_colour = ui::danger; line.progress.reset();
    }
    if (goal.state >= battle::GoalState::contested) line.status = name_of(goal.state);
    return line;
}

std::vector<GoalLine> goal_lines_of(const battle::View& view) {
    std::vector<GoalLine> lines;
    for (const bool is_ours : {true, false}) {
        for (const battle::GoalStatus& goal : view.goals) {
            if (is_friendly(view, goal.seat) == is_ours) lines.push_back(goal_line_of(view, goal));
        }
    }
    return lines;
}

std::vector<std::string> deciding_goals_of(const battle::View& view) {
    if (!view.outcome || view.outcome->ending != battle::EndReason::goal_reached) return {};
    std::vector<std::string> met;
    std::vector<std::string> failed;
    for (const battle::GoalStatus& goal : view.goals) {
        const std::string team = capitalised(view.teams.name_of(goal.seat));
        const std::string text = goal_line_of(view, goal).text;
        if (goal.state == battle::GoalState::met) met.push_back(fmt::format("{} met the goal: {}.", team, text));
        if (goal.state == battle::GoalState::failed && goal.kind == battle::GoalKind::protect)
            failed.push_back(fmt::format("{} failed the goal: {}.", team, text));
    }
    return met.empty() ? failed : met;
}

BriefingText briefing_of(const battle::View& view) {
    BriefingText briefing{view.field->name(), view.briefing, {}};
    const auto has_kind = [&](battle::GoalKind kind) {
        return std::ranges::count(view.goals, kind, &battle::Goal::kind) > 0;
    };
    if (has_kind(battle::GoalKind::hold))
        briefing.remarks.emplace_back(
            "A circle's count stops while an enemy is in it too, and starts again from 0 if you leave.");
    if (has_kind(battle::GoalKind::protect))
        briefing.remarks.emplace_back("A side that loses a regiment which it must protect is out of the battle.");
    briefing.remarks.push_back(fmt::format("{} last side standing wins, or at {} the strongest.",
                                           view.goals.empty() ? "The" : "Otherwise the",
                                           short_time_text(view.time_limit)));
    if (std::string text = reinforcements_text(view); !text.empty()) briefing.remarks.push_back(std::move(text));
    return briefing;
}

}  // namespace sandtable::app
