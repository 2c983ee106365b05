#include "sim/battle/model/goal.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/model/order.hpp"

namespace sandtable::battle {

std::optional<Ticks> time_to_go(const GoalStatus& goal, Ticks now, Ticks time_limit) {
    if (goal.kind == GoalKind::reach || goal.kind == GoalKind::destroy) return std::nullopt;
    return std::max(goal.duration.value_or(time_limit) - (goal.kind == GoalKind::hold ? goal.held_for : now), 0_s);
}

std::string goal_text(const Goal& goal) {
    const std::string place =
        fmt::format("the ground within {:g} m of {}", goal.place.radius.amount(), place_text(goal.place.centre));
    const std::string time = goal.duration ? fmt::format("for {:g} s", goal.duration->amount()) : "to the end";
    const std::string regiment = goal.regiment ? goal.regiment->text() : "";
    switch (goal.kind) {
        case GoalKind::survive: return "survive " + time;
        case GoalKind::hold: return fmt::format("hold {} {}", place, time);
        case GoalKind::reach: return fmt::format("reach {}{}{}", place, goal.regiment ? " with " : "", regiment);
        case GoalKind::destroy: return "destroy " + regiment;
        case GoalKind::protect: return fmt::format("protect {} {}", regiment, time);
    }
    std::unreachable();
}

}  // namespace sandtable::battle
