#pragma once

#include <string>
#include <string_view>

namespace sandtable::mcp::script {

/// The name under which a script is loaded, which Lua's messages use.
inline constexpr const char* chunk_name = "=script";

/// A Lua error message, split into its line and its cause.
struct LuaError {
    int line = 0;
    std::string_view cause;
};

/// `line` is the default, for a message that names no line.
[[nodiscard]] LuaError parse_lua_error(std::string_view message, int line);

/// The API has `match.end`, but `end` is a Lua keyword. If that caused `error`, rewrites it as `match["end"]` on that
/// line, and returns true.
[[nodiscard]] bool quote_match_end(std::string& code, LuaError error);

}  // namespace sandtable::mcp::script
