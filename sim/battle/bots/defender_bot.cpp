#include "sim/battle/bots/defender_bot.hpp"

#include <algorithm>

#include "sim/battle/bots/common/basic_orders.hpp"
#include "sim/battle/bots/tactician/spell_selection.hpp"

namespace sandtable::battle {
namespace {

/// Spears need this much room to set themselves before horse arrives.
constexpr Length bracing_range = 40_m;

bool is_threatened_by_horse(const View& view, const OwnRegiment& regiment) {
    return std::ranges::any_of(view.seen, [&](const VisibleRegiment& enemy) {
        return enemy.steady() && view.type_of(enemy).mounted &&
               within(enemy.pose.position, regiment.pose.position, bracing_range);
    });
}

OrderRequest order_at_the_post(const View& view, const OwnRegiment& regiment, Pose post) {
    const UnitType& type = view.type_of(regiment);
    const bool shoots = type.bows || !type.spells.empty();
    const bool stands = shoots || (type.spears && is_threatened_by_horse(view, regiment));
    if (stands && within(regiment.pose.position, post.position, default_defend_radius))
        return {.regiment = regiment.id.text(),
                .kind = OrderKind::hold,
                .facing = post.facing,
                .reason = shoots ? "Keep the post" : "Brace for horse"};
    return {.regiment = regiment.id.text(),
            .kind = stands ? OrderKind::move : OrderKind::defend,
            .place = post.position,
            .facing = post.facing,
            .reason = stands ? "Back to post" : "Guard the post"};
}

}  // namespace

std::vector<OrderRequest> DefenderBot::decide(const View& view) {
    std::vector<OrderRequest> orders;
    world_.update(view);
    for (const tactics::RegimentInfo& unit : world_.friends) {
        const OwnRegiment& regiment = *unit.own;
        auto post = std::ranges::find(posts_, regiment.id, &Placement::regiment);
        if (post == posts_.end()) post = posts_.insert(post, {regiment.id, regiment.pose});
        auto spell = spell_order(world_, unit, 0_m);
        if (tactics::is_casting(unit) || (regiment.opponent && !spell)) continue;
        OrderRequest order = spell ? std::move(*spell) : order_at_the_post(view, regiment, post->pose);
        if (!regiment.order || regiment.order->kind() != order.kind) orders.push_back(std::move(order));
    }
    return orders;
}

}  // namespace sandtable::battle
