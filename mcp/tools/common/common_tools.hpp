#pragma once

#include <vector>

#include "mcp/tools/common/api_method.hpp"
#include "mcp/tools/common/tool.hpp"

// The tools and API methods that every game has. Each is defined beside its handler.
namespace sandtable::mcp {

[[nodiscard]] Tool connect_to_match_tool();
[[nodiscard]] Tool get_match_status_tool();
[[nodiscard]] Tool wait_for_events_tool();
[[nodiscard]] Tool end_turn_tool();
[[nodiscard]] Tool get_visible_events_tool();
[[nodiscard]] Tool list_rooms_tool();
[[nodiscard]] Tool get_overview_tool();
[[nodiscard]] Tool show_toast_tool();
[[nodiscard]] Tool ask_player_tool();
[[nodiscard]] Tool take_screenshot_tool();
[[nodiscard]] Tool search_api_tool();
[[nodiscard]] Tool call_api_tool();

[[nodiscard]] std::vector<ApiMethod> canvas_methods();
[[nodiscard]] std::vector<ApiMethod> ui_methods();
[[nodiscard]] std::vector<ApiMethod> match_methods();

}  // namespace sandtable::mcp
