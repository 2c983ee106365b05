#include "app/games/battle/editor/ui/goal_panels.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/editor/goal_choices.hpp"
#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

bool goal_takes_time(const battle::Goal& goal) {
    return goal.kind != battle::GoalKind::reach && goal.kind != battle::GoalKind::destroy;
}

bool goal_takes_regiment(const battle::Goal& goal) {
    return goal.kind != battle::GoalKind::survive && goal.kind != battle::GoalKind::hold;
}

void draw_goal_seconds(ui::Panel& panel, MapEditor& editor, EditorFields& fields, const battle::Goal& goal) {
    const auto shown = goal.duration.transform([](Ticks time) { return time.amount(); });
    fields.number(panel, draw_property_label(panel, "Seconds"),
                  {"piece.seconds", goal.kind == battle::GoalKind::protect ? "To the end" : ""}, shown, editor,
                  [&editor](std::optional<double> seconds) {
                      editor.edit_selection([&](MapEdit& map, MapObject object) {
                          if (object.kind == MapObject::Kind::goal)
                              map.change_goal(object, [&](battle::Goal& each) {
                                  each.duration = seconds.transform(typed_seconds);
                              });
                      });
                  });
}

}  // namespace

void draw_goal_list(Rect& column, MapEditor& editor) {
    constexpr float goal_row_height = 22;
    constexpr std::size_t most_rows = 4;
    const std::vector<battle::Goal>& goals = editor.map().goals;
    if (goals.empty()) return;
    const float rows = goal_row_height * static_cast<float>(std::min(goals.size(), most_rows));
    ui::Panel panel("goal_list", column.cut_bottom(rows + caption_pitch + 2 * ui::padding, ui::gap));
    panel.text(panel.rest.cut_top(14, 6), "GOALS", ui::caption);
    for (std::size_t index = panel.scroll_rows("goal_list", panel.rest, goal_row_height, goals.size(), std::nullopt);
         index < goals.size() && panel.rest.size().y >= goal_row_height; ++index) {
        const MapObject object{MapObject::Kind::goal, index};
        const std::string name = fmt::format("goal_list.{}", index + 1);
        const std::string text =
            fmt::format("{}: {}", capitalised(goals[index].seat.colour()), goal_text(goals[index]));
        Rect row = panel.rest.cut_top(goal_row_height);
        if (draw_choosable_row(panel, row, name, std::ranges::count(editor.selection(), object) > 0, text))
            editor.select(object);
        row = row.grown(-6, 0);
        ui::draw_emblem(panel, row.cut_left(11, 8), goals[index].seat, colour_of(goals[index].seat));
        panel.text(row, short_goal_label(goals[index]), ui::small);
        ui::test_dump::record_fact(name, text);
    }
}

int goal_property_rows(const battle::Goal& goal) {
    return 1 + static_cast<int>(goal_takes_time(goal)) + static_cast<int>(goal.has_place()) +
           static_cast<int>(goal_takes_regiment(goal));
}

void draw_goal_properties(ui::Panel& panel, MapEditor& editor, EditorFields& fields, MapObject object) {
    const battle::Goal goal = editor.map().goals[object.index];
    const auto replace_with = [&](const battle::Goal& other) {
        editor.edit(
            [&](MapEdit& edit) { edit.change_map([&](battle::Map& map) { map.goals[object.index] = other; }); });
    };
    if (const int step = draw_property_stepper(panel, "seat", capitalised(goal.seat.colour())))
        replace_with(goal_for_next_seat(editor.map(), goal, editor.seats(), step));
    if (goal_takes_time(goal)) draw_goal_seconds(panel, editor, fields, goal);
    if (const int step = goal.has_place()
                             ? draw_property_stepper(panel, "radius", fmt::format("{:g} m", goal.place.radius.amount()))
                             : 0)
        editor.edit([&](MapEdit& map) { map.resize(object, goal.place.radius + 1_m * step); });
    if (!goal_takes_regiment(goal)) return;
    if (const int step = draw_property_stepper(panel, "regiment", goal.regiment ? goal.regiment->text() : "Any"))
        replace_with(goal_for_next_regiment(editor.map(), goal, step));
}

std::string short_goal_label(const battle::Goal& goal) {
    std::string label = capitalised(name_of(goal.kind));
    if (goal.regiment) label += (goal.kind == battle::GoalKind::reach ? " with " : " ") + goal.regiment->text();
    if (goal.duration) label += fmt::format(" for {:g} s", goal.duration->amount());
    return label;
}

}  // namespace sandtable::app
