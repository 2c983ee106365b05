#include "sim/battle/bots/marshal/assignments.hpp"

#include <algorithm>

namespace sandtable::battle::marshal {
namespace {

using tactics::BotContext;
using tactics::RegimentInfo;

constexpr Length march_tolerance = 6_m;

// Each of these returns false once the assignment is over.

bool attack(const BotContext& context, RegimentInfo& unit, const Assignment& assignment) {
    RegimentInfo* foe = find_regiment(context.world.foes, assignment.target);
    if (foe == nullptr || (unit.opponent != nullptr && (unit.opponent == foe || unit.is_attacking(*foe)))) return false;
    // A search may send fresh cavalry in alone, since it can still rally. A rallied regiment would be lost.
    if (unit.regiment->has_rallied && context.forbids(unit, *foe)) return false;
    if (unit.fights_by_hand()) {
        ++foe->attackers;
        context.choice_of(unit).target = assignment.target;
    }
    context.orders.attack(unit, assignment.target, assignment.side ? "Outflank it" : "Best in the long run",
                          assignment.side);
    return true;
}

bool cast(const BotContext& context, RegimentInfo& caster, const Assignment& assignment) {
    const VisibleRegiment* target = context.world.view().find_seen(assignment.target);
    if (target == nullptr) target = context.world.view().find_friend(assignment.target);
    if (target == nullptr || !target->steady() ||
        caster.own->spell_ready_in > assignment.until - context.world.view().time)
        return false;
    context.orders.cast(caster, context.world.rules(), assignment.spell, assignment.target);
    return true;
}

bool wait(const BotContext& context, RegimentInfo& unit) {
    const RegimentInfo* foe = nearest_of(context.world.foes, unit.place, [](const RegimentInfo&) { return true; });
    if (foe == nullptr || unit.opponent != nullptr) return false;
    context.orders.hold(unit, bearing(unit.place, foe->place), "Wait for the moment");
    return true;
}

bool march(const BotContext& context, RegimentInfo& unit, const Assignment& assignment) {
    const bool is_caught = unit.opponent != nullptr && unit.order<MoveOrder>() != nullptr;
    if (is_caught || within(unit.place, assignment.place, march_tolerance)) return false;
    context.orders.move_urgently(unit, assignment.place, march_tolerance, "To a better place");
    return true;
}

bool follow(const BotContext& context, const Assignment& assignment) {
    RegimentInfo* unit = find_regiment(context.world.friends, assignment.regiment);
    if (unit == nullptr || context.world.view().time >= assignment.until) return false;
    if (unit->has_task) return true;
    switch (assignment.kind) {
        case AssignmentKind::attack: return attack(context, *unit, assignment);
        case AssignmentKind::cast: return cast(context, *unit, assignment);
        case AssignmentKind::wait: return wait(context, *unit);
        case AssignmentKind::march: return march(context, *unit, assignment);
    }
    return false;
}

}  // namespace

void carry_out(const BotContext& context, std::vector<Assignment>& assignments) {
    std::erase_if(assignments, [&](const Assignment& assignment) { return !follow(context, assignment); });
}

}  // namespace sandtable::battle::marshal
