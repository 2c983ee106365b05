#pragma once

#include <string_view>

#include "sim/core/json/json.hpp"

struct lua_State;

namespace sandtable::mcp::script {

/// The value at `index`. It runs no metamethod and raises no Lua error. A refusal's message lacks its subject, as in
/// "is too large".
[[nodiscard]] Result<Json> json_at(lua_State* lua, int index);

/// Null becomes nil. It may raise a Lua error, so `json` must be owned outside the script's stack.
void push_json(lua_State* lua, const Json& json);

/// Raises a Lua error unless that argument is a string or a number.
[[nodiscard]] std::string_view text_at(lua_State* lua, int index);
void push_text(lua_State* lua, std::string_view text);

}  // namespace sandtable::mcp::script
