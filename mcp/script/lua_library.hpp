#pragma once

struct lua_State;

namespace sandtable::mcp::script {

/// Opens the parts of Lua's library that cannot reach outside the script. Hooks do not run inside a C function, so
/// functions that could loop for long are replaced by versions that call `stop_if_due`.
void open_library(lua_State* lua);

/// Replaces `find`, `match`, `gmatch` and `gsub` in the table on top of the stack.
void replace_pattern_functions(lua_State* lua);
/// Makes `pairs` go through a table in the order of its keys, since Lua's own order changes from run to run. The
/// `table` library must be on top of the stack.
void replace_pairs(lua_State* lua);

}  // namespace sandtable::mcp::script
