#include "mcp/tools/battle/scenario_json.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/ground_text.hpp"
#include "sim/battle/content/goal_json.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

constexpr Ticks goal_reminder_interval = 60_s;

std::string goal_owner_text(const View& view, const Goal& goal) {
    if (view.viewer && view.teams.same_team(goal.seat, *view.viewer)) return "you";
    return view.teams.name_of(goal.seat);
}

std::string goal_line(const View& view, const GoalStatus& goal) {
    std::vector<std::string> progress;
    if (goal.state != GoalState::open) progress.emplace_back(name_of(goal.state));
    if (goal.state == GoalState::open && goal.kind == GoalKind::hold) progress.emplace_back("not held");
    const auto left = time_to_go(goal, view.time, view.time_limit);
    if (left && goal.state < GoalState::met) progress.push_back(fmt::format("{} s to go", whole_seconds(*left)));
    return fmt::format("{}: {}{}{}", goal_owner_text(view, goal), goal_text(goal), progress.empty() ? "" : "; ",
                       fmt::join(progress, ", "));
}

std::string teams_text(const View& view) {
    if (!view.teams.has_allies()) return {};
    std::vector<std::string> teams;
    for (const Seat first : view.teams.first_seats(view.armies.size())) teams.push_back(view.teams.name_of(first));
    std::string text = fmt::format("The teams are {}. ", fmt::join(teams, " against "));
    if (view.allies.empty()) return text;
    return text +
           "Allies share sight, never fight each other, can take friendly spells and win together. To agree on a "
           "plan in private, pass to_allies in end_turn or wait_for_events; bots read no chat. ";
}

std::string goals_text(const View& view) {
    if (view.goals.empty()) return {};
    std::string text = "Meeting a goal wins at once, as breaking every enemy does. ";
    for (const Goal& goal : view.goals)
        text += fmt::format("A goal for {}: {}. ", goal_owner_text(view, goal), goal_text(goal));
    const auto has = [&](GoalKind kind) { return std::ranges::count(view.goals, kind, &Goal::kind) > 0; };
    if (has(GoalKind::hold))
        text +=
            "A hold counts while a steady regiment's centre is in the circle, pauses while a steady enemy's is too, "
            "and "
            "starts again from 0 if the team leaves. ";
    if (has(GoalKind::protect)) text += "A team that loses the regiment that it must protect loses the battle. ";
    return text;
}

}  // namespace

bool is_enemy_seat(const View& view, Seat seat) {
    return view.viewer && !view.teams.same_team(seat, *view.viewer);
}

bool is_allied_seat(const View& view, Seat seat) {
    return view.viewer && seat != *view.viewer && view.teams.same_team(seat, *view.viewer);
}

void add_army_labels(Json& json, const View& view, Seat seat) {
    if (!view.armies[seat.index].name.empty()) json["name"] = view.armies[seat.index].name;
    if (view.teams.has_allies()) json["team"] = view.teams.number_of(seat);
}

std::vector<const UnitType*> other_unit_types(const View& view) {
    constexpr std::size_t max_listed = 6;
    std::vector<const UnitType*> types;
    for (UnitIndex type = 0; type < view.rules->units.size() && types.size() < max_listed; ++type) {
        if (std::ranges::count(view.rules->standard_army, type) == 0 &&
            std::ranges::count(view.own, type, &OwnRegiment::type) == 0)
            types.push_back(&view.rules->units[type]);
    }
    return types;
}

std::string scenario_text(const View& view) {
    std::string text = teams_text(view) + goals_text(view);
    const auto ends_in_time = [&](const Goal& goal) {
        return (goal.kind == GoalKind::survive || goal.kind == GoalKind::protect) && goal.duration <= view.time_limit;
    };
    // With such a goal, the time limit never decides.
    if (view.time_limit != default_time_limit && std::ranges::none_of(view.goals, ends_in_time))
        text += fmt::format("The time limit is {:g} s, and then the most strength wins. ", view.time_limit.amount());
    // Said of every briefed scenario, since saying it only where it applies would give hidden reinforcements away.
    if (!view.briefing.empty())
        text +=
            "Armies may start far from their zones, and may have reinforcements that their count of regiments leaves "
            "out. ";
    if (std::ranges::any_of(view.own, [](const OwnRegiment& regiment) { return regiment.arrives_at.has_value(); }))
        text += "A reinforcement takes orders once it has arrived. ";
    return std::string(trimmed(text + ground_notes(view.field->terrain(), *view.rules)));
}

void add_scenario(Json& reply, const View& view) {
    if (std::string text = scenario_text(view); !text.empty()) reply["scenario"] = std::move(text);
    if (!view.briefing.empty()) reply["briefing"] = view.briefing;
}

void add_goals(Json& state, const View& view) {
    for (const GoalStatus& goal : view.goals) {
        Json& json = state["goals"].emplace_back(content::goal_json(goal, 1));
        if (view.viewer) json["yours"] = !is_enemy_seat(view, goal.seat);
        json["state"] = name_of(goal.state);
        if (goal.kind == GoalKind::hold) json["held_s"] = rounded(goal.held_for.amount());
        if (const auto left = time_to_go(goal, view.time, view.time_limit)) json["left_s"] = rounded(left->amount());
    }
}

void add_goal_lines(Json& state, const View& view) {
    for (const GoalStatus& goal : view.goals) state["goals"].push_back(goal_line(view, goal));
}

void add_goal_changes(Json& state, const View& before, const View& now) {
    const bool is_reminder_due =
        now.time.count / goal_reminder_interval.count != before.time.count / goal_reminder_interval.count;
    for (std::size_t index = 0; index < now.goals.size(); ++index) {
        if (is_reminder_due || now.goals[index] != before.goals[index])
            state["goals"].push_back(goal_line(now, now.goals[index]));
    }
}

}  // namespace sandtable::mcp
