#pragma once

#include "mcp/tools/common/inline_orders.hpp"

namespace sandtable::mcp {

/// The battle's orders, as `wait_for_events` and `end_turn` take them.
[[nodiscard]] const InlineOrderFormat& battle_inline_order_format();

}  // namespace sandtable::mcp
