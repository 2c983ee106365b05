#pragma once

#include "mcp/tools/arguments.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::mcp {

/// The `unit_type` in `arguments`, among those of the rules in force.
[[nodiscard]] Result<battle::UnitIndex> unit_type_in(const Arguments& arguments, const battle::Rulebook& rules);

/// The regiment on the field that `regiment_id` names, among those that the viewer sees.
[[nodiscard]] Result<const battle::Appearance*> regiment_in(const Arguments& arguments, const battle::View& view);

}  // namespace sandtable::mcp
