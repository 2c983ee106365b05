#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {

/// Limits how far a scout goes from its army while no enemy has been seen.
constexpr Length max_scout_distance = 40_m;

void send_scouts(const BotContext& context, const EnemySearch& search) {
    if (!context.world.foes.empty()) return;
    RegimentInfo* fastest = nullptr;
    for (RegimentInfo& unit : context.world.friends) {
        if (unit.has_task || unit.role != UnitRole::horse) continue;
        if (fastest == nullptr || unit.type->speed > fastest->type->speed) fastest = &unit;
    }
    if (fastest == nullptr) return;
    const auto& order = fastest->own->order;
    if (search.is_opening() && context.world.view().time < 60_s) {
        const Point ahead =
            context.plan.front.position + direction_of(context.plan.front.facing) * (max_scout_distance / 2);
        const Point scout_position = ahead + direction_to(ahead, fastest->place) * (max_scout_distance / 2);
        return context.orders.move_urgently(*fastest,
                                            context.world.field().out_of_rocks(fastest->place, scout_position),
                                            order ? max_scout_distance : 0_m, "Scout ahead");
    }
    context.orders.move_urgently(*fastest, search.best_place(fastest->place, context.plan.objective), 8_m,
                                 "Find the enemy");
}

}  // namespace sandtable::battle::tactics
