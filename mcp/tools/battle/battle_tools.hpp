#pragma once

#include <vector>

#include "mcp/tools/common/api_method.hpp"
#include "mcp/tools/common/tool.hpp"

// The battle's tools and API methods. Each is defined beside its handler.
namespace sandtable::mcp {

[[nodiscard]] Tool get_my_army_tool();
[[nodiscard]] Tool deploy_army_tool();
[[nodiscard]] Tool deploy_unit_tool();
[[nodiscard]] Tool issue_orders_tool();
[[nodiscard]] Tool issue_order_tool();
[[nodiscard]] Tool get_battle_state_tool();
[[nodiscard]] Tool get_unit_details_tool();
[[nodiscard]] Tool list_units_tool();
[[nodiscard]] Tool say_tool();

[[nodiscard]] std::vector<ApiMethod> order_methods();
[[nodiscard]] std::vector<ApiMethod> terrain_methods();
[[nodiscard]] std::vector<ApiMethod> world_methods();

}  // namespace sandtable::mcp
