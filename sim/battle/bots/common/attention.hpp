#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::battle {

/// How quickly a bot gets round to its regiments.
struct AttentionSpan {
    /// How long a regiment must have needed an order before the bot notices.
    Ticks reaction_time;
    Ticks between_glances;
    /// For each eight regiments in the army.
    std::size_t orders_per_glance = 1;
};

/// Limits a bot as a person is limited: it notices late that a regiment needs an order, and attends to a few at a
/// time, the longest neglected first. Only its opening orders go all at once. It keeps within the order limit.
class Attention {
public:
    explicit Attention(AttentionSpan span) : span_(span) {}

    /// Notes the order that a regiment should have at `now`. Empty if it should carry on as it is.
    void want(const OwnRegiment& regiment, std::optional<OrderRequest> order, Ticks now);
    /// The wanted orders that the bot gets round to in this second. It forgets the rest, but not their age.
    [[nodiscard]] std::vector<OrderRequest> take(Ticks now);

private:
    struct Memory {
        std::optional<Ticks> neglected_since;
        std::optional<OrderRequest> last_order;
    };
    struct Need {
        Ticks since;
        std::size_t number = 0;
        OrderRequest order;
    };

    AttentionSpan span_;
    /// Indexed by regiment number.
    std::vector<Memory> memories_;
    std::vector<Need> needs_;
    std::size_t regiments_ = 0;
    Ticks next_glance_;
};

}  // namespace sandtable::battle
