#include "sim/battle/bots/marshal/plan_text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable::battle::marshal {
namespace {

/// "the great weapons".
std::string troops_text(const View& view, RegimentId id) {
    const VisibleRegiment* regiment = view.find_seen(id);
    if (regiment == nullptr) regiment = view.find_friend(id);
    if (regiment == nullptr) return id.text();
    std::string name = view.type_of(*regiment).id;
    std::ranges::replace(name, '_', ' ');
    return (view.find_own(id) != nullptr ? "the " : fmt::format("{}'s ", id.seat.colour())) + name;
}

std::string assignment_text(const View& view, const Assignment& assignment) {
    const std::string troops = troops_text(view, assignment.regiment);
    const std::string target = troops_text(view, assignment.target);
    if (assignment.kind == AssignmentKind::cast)
        return fmt::format("Cast {} on {}.", view.rules->spells[assignment.spell].id, target);
    if (assignment.kind == AssignmentKind::wait) return fmt::format("Hold {} back for now.", troops);
    if (assignment.kind == AssignmentKind::march)
        return fmt::format("Move {} to {}.", troops, place_text(assignment.place));
    if (!assignment.side) return fmt::format("Send {} at {}.", troops, target);
    return fmt::format("Send {} round {}.", troops, target);
}

}  // namespace

std::string plan_text(const View& view, const Commander& commander) {
    const tactics::PlanWording& wording = commander.army_plan().wording;
    const std::vector<Assignment>& assignments = commander.plan().assignments;
    return assignments.empty() ? std::string(wording.summary)
                               : fmt::format("{}. {}", wording.order_reason, assignment_text(view, assignments.back()));
}

}  // namespace sandtable::battle::marshal
