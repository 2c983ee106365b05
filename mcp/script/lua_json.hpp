#pragma once

#include <string_view>

#include "sim/core/json/json.hpp"

struct lua_State;

namespace sandtable::mcp::script {

/// Converts the Lua value at `index` to JSON, without running a metamethod or raising a Lua error. A refusal's message
/// has no subject, as in "is too large".
[[nodiscard]] Result<Json> json_at(lua_State* lua, int index);

/// Null becomes nil. May raise a Lua error, so `json` must be owned outside the stack frames that the error skips.
void push_json(lua_State* lua, const Json& json);

/// Raises a Lua error unless that argument is a string or a number.
[[nodiscard]] std::string_view text_at(lua_State* lua, int index);
void push_text(lua_State* lua, std::string_view text);

}  // namespace sandtable::mcp::script
