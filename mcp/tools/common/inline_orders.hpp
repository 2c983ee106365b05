#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// The `orders` argument of one `wait_for_events` or `end_turn` call, and each order's result once it is submitted.
class InlineOrders {
public:
    virtual ~InlineOrders() = default;

    /// Refused only if `turn` is stale. Any other refusal becomes the result of each order.
    [[nodiscard]] virtual Result<> submit(const match::SeatHandle& seat, std::optional<int> turn) = 0;
    /// False if the turn had already ended, in which case no order was given.
    [[nodiscard]] virtual Result<bool> submit_and_end_turn(const match::SeatHandle& seat, int turn) = 0;
    /// Makes `refusal` the result of each order that could be read.
    virtual void refuse_all(const Refusal& refusal) = 0;

    /// Whether an order was refused for a mistake that the agent can correct at once.
    [[nodiscard]] virtual bool has_mistake() const = 0;
    /// The reply's `results`: a receipt or a refusal for each order.
    [[nodiscard]] virtual Json results(const Caller& caller, bool is_brief) const = 0;
};

/// How a game declares and reads the `orders` argument of `wait_for_events` and `end_turn`.
struct InlineOrderFormat {
    Parameter (*parameter)(std::string description);
    /// Explains the orders, at the end of both tools' descriptions.
    std::string_view explanation;
    std::unique_ptr<InlineOrders> (*read)(const std::vector<Arguments>& entries);
};

/// The optional `turn` of a tool that gives orders.
[[nodiscard]] Parameter turn_guard_parameter();

}  // namespace sandtable::mcp
