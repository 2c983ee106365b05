#include "mcp/tools/common/inline_orders.hpp"

namespace sandtable::mcp {

Parameter turn_guard_parameter() {
    return {.name = "turn",
            .type = ParameterType::integer,
            .description = "Lockstep only: refuse unless this is the current turn.",
            .bounds = NumberRange{1, 1e9}};
}

}  // namespace sandtable::mcp
