#pragma once

#include <string_view>
#include <vector>

#include "mcp/tools/common/tool.hpp"

namespace sandtable::mcp {

/// It can change who the calls after it are made as.
inline constexpr std::string_view sign_in_tool = "connect_to_match";

/// The tools that the role may call, as they read for a client that needs no token.
[[nodiscard]] std::vector<Tool> bridge_tools(match::Role role);

/// Whether a call to it waits for the battle or for a person.
[[nodiscard]] bool is_waiting_tool(std::string_view name);

}  // namespace sandtable::mcp
