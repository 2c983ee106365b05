#pragma once

#include <string_view>
#include <vector>

#include "mcp/tools/common/tool.hpp"

namespace sandtable::mcp {

/// The tool that can change the agent on whose behalf later calls are made.
inline constexpr std::string_view sign_in_tool = "connect_to_match";

/// The tools that the role may call, described for a client that needs no token.
[[nodiscard]] std::vector<Tool> bridge_tools(match::Role role);

/// Whether a call to the tool waits for the match or for a person.
[[nodiscard]] bool is_waiting_tool(std::string_view name);

}  // namespace sandtable::mcp
