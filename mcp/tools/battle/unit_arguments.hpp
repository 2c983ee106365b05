#pragma once

#include "mcp/tools/common/arguments.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::mcp {

/// The `unit_type` in `arguments`, among those of the rules in force.
[[nodiscard]] Result<battle::UnitIndex> unit_type_in(const Arguments& arguments, const battle::Rulebook& rules);

/// The regiment on the field that the argument names, among those that the viewer sees.
[[nodiscard]] Result<const battle::VisibleRegiment*> regiment_in(const Arguments& arguments, const battle::View& view,
                                                                 std::string_view argument = "regiment_id");

}  // namespace sandtable::mcp
