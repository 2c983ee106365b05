#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "sim/battle/bots/tactician/world_model.hpp"

namespace sandtable::battle::tactics {

/// Turns tasks into orders. It sends none that would change nothing, and keeps part of the order limit for what is
/// urgent.
class OrderThrottle {
public:
    void begin(Ticks now);
    [[nodiscard]] std::vector<OrderRequest> take() { return std::exchange(orders_, {}); }

    void attack(RegimentInfo& unit, RegimentId target, std::string_view reason);
    void cast(RegimentInfo& unit, const Rulebook& rules, SpellIndex spell, RegimentId target);
    void hold(RegimentInfo& unit, Angle facing, std::string_view reason);
    /// It keeps to a march that ends within `slack` of `place`.
    void move_urgently(RegimentInfo& unit, Point place, Length slack, std::string_view reason);
    /// Marches there and holds, when the limit has room to spare.
    void move_to_slot(RegimentInfo& unit, Pose pose, std::string_view reason);

private:
    [[nodiscard]] bool has_room(std::size_t kept_back) const;
    OrderRequest& send(const RegimentInfo& unit, OrderKind kind, std::string_view reason);

    std::vector<OrderRequest> orders_;
    /// How many were sent in each of the last seconds.
    std::array<std::size_t, order_limit_window.count / ticks_per_second> sent_{};
    std::size_t second_ = 0;
    std::size_t sent_lately_ = 0;
};

}  // namespace sandtable::battle::tactics
