#include "mcp/tools/common/inline_orders.hpp"

namespace sandtable::mcp {

Parameter turn_guard_parameter() {
    return {"turn", ParameterType::integer, "Lockstep only: refuse unless this is the current turn."};
}

}  // namespace sandtable::mcp
