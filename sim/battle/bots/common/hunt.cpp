#include "sim/battle/bots/common/hunt.hpp"

#include "sim/battle/bots/common/basic_orders.hpp"
#include "sim/battle/bots/common/goal_orders.hpp"

namespace sandtable::battle {
namespace {

/// After this long, half of the army tries places at random, since the likely ones do not cover every hiding place.
constexpr Ticks search_widens_after = 120_s;

}  // namespace

void Hunt::update(const tactics::WorldModel& world) {
    search_.update(world, random_);
    if (!world.foes.empty()) last_saw_the_enemy_ = world.view().time;
}

std::optional<OrderRequest> Hunt::order_for(const tactics::WorldModel& world, const tactics::RegimentInfo& unit) {
    const auto goal = goal_place(world);
    if (goal && world.field().may_reach(unit.place, goal->centre))
        return order_to_place(world.view(), *unit.own, OrderKind::defend, goal->centre, "For the goal");
    Point place = search_.best_place(unit.place);
    const bool roams =
        world.view().time - last_saw_the_enemy_ > search_widens_after && (&unit - world.friends.data()) % 2 == 1;
    if (roams || !world.field().may_reach(unit.place, place)) {
        if (unit.order<MoveOrder>() != nullptr && !unit.own->blocked) return std::nullopt;
        const int limit = marching_limit.count;
        place = {{random_.between(-limit, limit)}, {random_.between(-limit, limit)}};
        if (!world.field().may_reach(unit.place, place)) return std::nullopt;
    }
    OrderRequest order = order_to_place(world.view(), *unit.own, OrderKind::move, place, "Find the enemy");
    order.engage = true;
    return order;
}

}  // namespace sandtable::battle
