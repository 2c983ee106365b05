#pragma once

#include "mcp/tools/common/tool.hpp"

// Each is declared beside its handler.

namespace sandtable::mcp {

[[nodiscard]] Tool connect_to_match_tool();
[[nodiscard]] Tool get_match_status_tool();
[[nodiscard]] Tool get_visible_events_tool();
[[nodiscard]] Tool get_my_army_tool();
[[nodiscard]] Tool deploy_unit_tool();
[[nodiscard]] Tool deploy_army_tool();
[[nodiscard]] Tool get_battle_state_tool();
[[nodiscard]] Tool get_unit_details_tool();
[[nodiscard]] Tool issue_order_tool();
[[nodiscard]] Tool issue_orders_tool();
[[nodiscard]] Tool wait_for_events_tool();
[[nodiscard]] Tool end_turn_tool();

[[nodiscard]] Tool get_hexwar_state_tool();
[[nodiscard]] Tool submit_hexwar_action_tool();
[[nodiscard]] Tool list_rooms_tool();

[[nodiscard]] Tool get_overview_tool();
[[nodiscard]] Tool list_units_tool();
[[nodiscard]] Tool show_toast_tool();
[[nodiscard]] Tool say_tool();
[[nodiscard]] Tool ask_player_tool();
[[nodiscard]] Tool take_screenshot_tool();
[[nodiscard]] Tool search_api_tool();
[[nodiscard]] Tool call_api_tool();
[[nodiscard]] Tool run_script_tool();

}  // namespace sandtable::mcp
