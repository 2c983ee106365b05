#include "sim/battle/bots/common/attention.hpp"

#include <algorithm>
#include <utility>

namespace sandtable::battle {
namespace {

constexpr Length same_place_within = 5_m;
constexpr std::size_t regiments_in_a_usual_army = 8;

/// Compares with the request and not with the order, because the rules may have moved the order's place.
bool is_carrying_out(const OwnRegiment& regiment, const OrderRequest& given, const OrderRequest& wanted) {
    return regiment.order && regiment.order->kind() == wanted.kind && given.kind == wanted.kind &&
           given.target == wanted.target && given.spell == wanted.spell &&
           within(given.place.value_or(Point{}), wanted.place.value_or(Point{}), same_place_within);
}

}  // namespace

void Attention::want(const OwnRegiment& regiment, std::optional<OrderRequest> order, Ticks now) {
    ++regiments_;
    const auto number = static_cast<std::size_t>(regiment.id.number);
    memories_.resize(std::max(memories_.size(), number + 1));
    Memory& memory = memories_[number];
    if (!order || (memory.last_order && is_carrying_out(regiment, *memory.last_order, *order))) {
        memory.neglected_since.reset();
        return;
    }
    const Ticks since = memory.neglected_since.value_or(now);
    memory.neglected_since = since;
    if (now - since >= span_.reaction_time) needs_.push_back({since, number, std::move(*order)});
}

std::vector<OrderRequest> Attention::take(Ticks now) {
    std::vector<Need> needs = std::exchange(needs_, {});
    const std::size_t armies =
        (std::exchange(regiments_, 0) + regiments_in_a_usual_army - 1) / regiments_in_a_usual_army;
    if (needs.empty() || now < next_glance_) return {};

    const auto glances_in_the_window = static_cast<std::size_t>(
        (order_limit_window + span_.between_glances - 1_ticks).count / span_.between_glances.count);
    std::ranges::sort(needs, {}, [](const Need& need) { return std::pair(need.since, need.number); });
    const std::size_t most_at_a_glance = order_limit / glances_in_the_window;
    // The opening was thought out beforehand, so its orders all go at once.
    const bool is_opening = next_glance_ == 0_s;
    needs.resize(std::min(needs.size(),
                          is_opening ? order_limit : std::min(span_.orders_per_glance * armies, most_at_a_glance)));
    next_glance_ = now + (needs.size() > most_at_a_glance ? order_limit_window : span_.between_glances);
    std::vector<OrderRequest> orders;
    for (Need& need : needs) {
        memories_[need.number] = {std::nullopt, need.order};
        orders.push_back(std::move(need.order));
    }
    return orders;
}

}  // namespace sandtable::battle
