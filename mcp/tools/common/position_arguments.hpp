#pragma once

#include <optional>
#include <vector>

#include "mcp/tools/common/arguments.hpp"
#include "sim/core/angle.hpp"
#include "sim/core/geometry.hpp"

// The parameters for positions and facings, and their readers.

namespace sandtable::mcp {

/// Every game's coordinates lie within this distance of 0.
inline constexpr Length max_coordinate = 80_m;

/// The required parameters `x` and `y`, which `point_in` reads.
[[nodiscard]] const std::vector<Parameter>& point_fields();
[[nodiscard]] Point point_in(const Arguments& arguments);
[[nodiscard]] Parameter coordinate_parameter(std::string_view name, std::string description);
[[nodiscard]] Parameter facing_parameter(const std::string& purpose);

/// Refuses an `x` with no `y`, and the reverse.
[[nodiscard]] Result<std::optional<Point>> place_in(const Arguments& arguments);
[[nodiscard]] std::optional<Angle> facing_in(const Arguments& arguments);

}  // namespace sandtable::mcp
