#include "sim/battle/bots/tactician/tasks.hpp"

namespace sandtable::battle::tactics {

/// While the enemy's whole army may be anywhere, a scout goes no further from its own.
constexpr Length scouts_leash = 40_m;

void send_scouts(const BotContext& context, const EnemySearch& search) {
    if (!context.world.foes.empty()) return;
    RegimentInfo* fastest = nullptr;
    for (RegimentInfo& piece : context.world.friends) {
        if (piece.has_task || piece.arm != UnitRole::horse) continue;
        if (fastest == nullptr || piece.type->speed > fastest->type->speed) fastest = &piece;
    }
    if (fastest == nullptr) return;
    const auto& order = fastest->own->order;
    if (search.is_opening() && context.world.view().time < 60_s) {
        const Point ahead = context.plan.front.position + direction_of(context.plan.front.facing) * (scouts_leash / 2);
        const Point lookout = ahead + direction_to(ahead, fastest->place) * (scouts_leash / 2);
        return context.orders.hurry(*fastest, lookout, order ? scouts_leash : 0_m, "Scout ahead");
    }
    context.orders.hurry(*fastest, search.lead(fastest->place, context.plan.objective), 8_m, "Find the enemy");
}

}  // namespace sandtable::battle::tactics
