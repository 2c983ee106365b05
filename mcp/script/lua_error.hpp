#pragma once

#include <string>
#include <string_view>

namespace sandtable::mcp::script {

/// What a script is loaded as, and so what Lua's messages call it.
inline constexpr const char* chunk_name = "=script";

/// One of Lua's messages, taken apart.
struct LuaError {
    int line = 0;
    std::string_view cause;
};

/// `line` stands unless the message names another.
[[nodiscard]] LuaError parse_lua_error(std::string_view message, int line);

/// `match.end` is the API's name for it, but `end` is a keyword in Lua. If that is the compiler's complaint, this makes
/// it `match["end"]` there, and gives true.
[[nodiscard]] bool quote_match_end(std::string& code, LuaError error);

}  // namespace sandtable::mcp::script
