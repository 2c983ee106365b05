#include "sim/battle/bots/defender_bot.hpp"

#include <algorithm>

#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle {
namespace {

/// Spears need this much room to set themselves before horse arrives.
constexpr Length bracing_range = 40_m;

std::optional<OrderRequest> spell_from_the_post(const View& view, const OwnRegiment& caster) {
    if (caster.spell_ready_in > 0_s) return std::nullopt;
    for (const SpellIndex index : view.type_of(caster).spells) {
        const Spell& spell = view.rules->spells[index];
        const auto target = std::ranges::find_if(view.seen, [&](const VisibleRegiment& enemy) {
            return enemy.steady() && is_in_reach(*view.field, caster.pose.position, enemy.pose.position, spell.range);
        });
        if (spell.hostile && target != view.seen.end())
            return OrderRequest{.regiment = caster.id.text(),
                                .kind = OrderKind::cast,
                                .target = target->id.text(),
                                .spell = spell.id,
                                .reason = "Enemy in range"};
    }
    return std::nullopt;
}

bool is_threatened_by_horse(const View& view, const OwnRegiment& regiment) {
    return std::ranges::any_of(view.seen, [&](const VisibleRegiment& enemy) {
        return enemy.steady() && view.type_of(enemy).mounted &&
               within(enemy.pose.position, regiment.pose.position, bracing_range);
    });
}

OrderRequest order_at_the_post(const View& view, const OwnRegiment& regiment, Pose post) {
    if (auto spell = spell_from_the_post(view, regiment)) return *spell;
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
    for (const OwnRegiment& regiment : view.own) {
        if (!regiment.steady()) continue;
        auto post = std::ranges::find(posts_, regiment.id, &Placement::regiment);
        if (post == posts_.end()) post = posts_.insert(post, {regiment.id, regiment.pose});
        if (regiment.opponent) continue;
        OrderRequest order = order_at_the_post(view, regiment, post->pose);

        if (!regiment.order || regiment.order->kind() != order.kind) orders.push_back(std::move(order));
    }
    return orders;
}

}  // namespace sandtable::battle
