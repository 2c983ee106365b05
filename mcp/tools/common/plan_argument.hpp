#pragma once

#include "mcp/tools/common/caller.hpp"

// The `plan` that an agent may send with a waiting tool, for the people who watch it.

namespace sandtable::mcp {

[[nodiscard]] Parameter plan_parameter();
/// Shows the call's plan, if it has one. A long plan is cut and not refused, since the call's orders matter more.
void show_plan_in(const Arguments& arguments, const Caller& caller);

}  // namespace sandtable::mcp
