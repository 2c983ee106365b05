#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "sim/battle/bots/tactician/world_model.hpp"

namespace sandtable::battle::tactics {

/// Turns tasks into orders. It skips orders that would change nothing, and reserves part of the order limit for urgent
/// ones.
class OrderThrottle {
public:
    void begin(Ticks now);
    [[nodiscard]] std::vector<OrderRequest> take() { return std::exchange(orders_, {}); }

    void attack(RegimentInfo& unit, RegimentId target, std::string_view reason,
                std::optional<AttackSide> side = std::nullopt);
    void cast(RegimentInfo& unit, const Rulebook& rules, SpellIndex spell, RegimentId target);
    void hold(RegimentInfo& unit, Angle facing, std::string_view reason);
    /// Sends no order if the regiment is already moving to within `slack` of `place`.
    void move_urgently(RegimentInfo& unit, Point place, Length slack, std::string_view reason);
    /// Moves the regiment to `pose` and holds there, unless the order limit is nearly used up.
    void move_to_slot(RegimentInfo& unit, Pose pose, std::string_view reason, std::optional<Length> max_speed);

private:
    [[nodiscard]] bool has_room(std::size_t kept_back) const;
    OrderRequest& send(const RegimentInfo& unit, OrderKind kind, std::string_view reason);

    std::vector<OrderRequest> orders_;
    /// How many orders were sent in each second of the limit's window.
    std::array<std::size_t, order_limit_window.count / ticks_per_second> sent_{};
    std::size_t second_ = 0;
    std::size_t sent_lately_ = 0;
};

}  // namespace sandtable::battle::tactics
