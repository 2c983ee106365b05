#pragma once

#include <vector>

#include "mcp/tools/common/resource.hpp"

namespace sandtable::battle {
struct Rulebook;
}  // namespace sandtable::battle

namespace sandtable::mcp {

/// Every game's resources. They are written from the loaded rules, so that their numbers are never out of date.
[[nodiscard]] std::vector<Resource> rule_resources(const battle::Rulebook& rules);

}  // namespace sandtable::mcp
