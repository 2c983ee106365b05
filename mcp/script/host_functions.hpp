#pragma once

#include "mcp/tools/common/caller.hpp"
#include "sim/core/text.hpp"

// The functions that a script has beside Lua's own: the API methods, and some of the tools.

namespace sandtable::mcp::script {

[[nodiscard]] Words host_function_names();
/// The reply holds no token or pairing code.
[[nodiscard]] Result<Json> call_host_function(std::string_view name, const Json& arguments, const Caller& caller);
/// Whether the function gives an order or sends chat, and so can pass on what the script has seen.
[[nodiscard]] bool reaches_players(std::string_view name);

}  // namespace sandtable::mcp::script
