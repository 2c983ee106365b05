#pragma once

struct lua_State;

namespace sandtable::mcp::script {

/// As much of Lua's library as reaches nothing outside the script. No hook runs within a C function, so those that
/// could loop for long are replaced by ones that keep watch.
void open_library(lua_State* lua);

/// Replaces `find`, `match`, `gmatch` and `gsub` in the table on top of the stack.
void replace_pattern_functions(lua_State* lua);

}  // namespace sandtable::mcp::script
