#pragma once

#include "mcp/tools/common/arguments.hpp"
#include "sim/battle/model/view.hpp"

namespace sandtable::mcp {

/// Looks up the `unit_type` argument in the match's rules.
[[nodiscard]] Result<battle::UnitIndex> unit_type_in(const Arguments& arguments, const battle::Rulebook& rules);

/// Looks up the regiment that the argument names. It must be on the field and visible to the viewer.
[[nodiscard]] Result<const battle::VisibleRegiment*> regiment_in(const Arguments& arguments, const battle::View& view,
                                                                 std::string_view argument = "regiment_id");

}  // namespace sandtable::mcp
