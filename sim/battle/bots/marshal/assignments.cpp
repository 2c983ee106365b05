#include "sim/battle/bots/marshal/assignments.hpp"

#include <algorithm>

namespace sandtable::battle::marshal {
namespace {

using tactics::BotContext;
using tactics::RegimentInfo;

constexpr Length march_tolerance = 6_m;

// Each of these returns false once the job is over.

bool attack(const BotContext& context, RegimentInfo& unit, const Assignment& job) {
    RegimentInfo* foe = find_regiment(context.world.foes, job.target);
    if (foe == nullptr || (unit.opponent != nullptr && (unit.opponent == foe || unit.is_attacking(*foe)))) return false;
    if (unit.fights_by_hand()) {
        ++foe->attackers;
        context.choice_of(unit).target = job.target;
    }
    context.orders.attack(unit, job.target, job.side ? "Outflank it" : "Best in the long run", job.side);
    return true;
}

bool cast(const BotContext& context, RegimentInfo& caster, const Assignment& job) {
    const VisibleRegiment* target = context.world.view().find_seen(job.target);
    if (target == nullptr) target = context.world.view().find_friend(job.target);
    if (target == nullptr || !target->steady() || caster.own->spell_ready_in > job.until - context.world.view().time)
        return false;
    context.orders.cast(caster, context.world.rules(), job.spell, job.target);
    return true;
}

bool wait(const BotContext& context, RegimentInfo& unit) {
    const RegimentInfo* foe = nearest_of(context.world.foes, unit.place, [](const RegimentInfo&) { return true; });
    if (foe == nullptr || unit.opponent != nullptr) return false;
    context.orders.hold(unit, bearing(unit.place, foe->place), "Wait for the moment");
    return true;
}

bool march(const BotContext& context, RegimentInfo& unit, const Assignment& job) {
    const bool is_caught = unit.opponent != nullptr && unit.order<MoveOrder>() != nullptr;
    if (is_caught || within(unit.place, job.place, march_tolerance)) return false;
    context.orders.move_urgently(unit, job.place, march_tolerance, "To a better place");
    return true;
}

bool do_job(const BotContext& context, const Assignment& job) {
    RegimentInfo* unit = find_regiment(context.world.friends, job.regiment);
    if (unit == nullptr || context.world.view().time >= job.until) return false;
    if (unit->has_task) return true;
    switch (job.job) {
        case Job::attack: return attack(context, *unit, job);
        case Job::cast: return cast(context, *unit, job);
        case Job::wait: return wait(context, *unit);
        case Job::march: return march(context, *unit, job);
    }
    return false;
}

}  // namespace

void carry_out(const BotContext& context, std::vector<Assignment>& assignments) {
    std::erase_if(assignments, [&](const Assignment& job) { return !do_job(context, job); });
}

}  // namespace sandtable::battle::marshal
