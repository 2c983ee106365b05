#include "mcp/script/lua_error.hpp"

#include <charconv>

namespace sandtable::mcp::script {

LuaError parse_lua_error(std::string_view message, int line) {
    constexpr std::string_view prefix = "script:";
    // Each coroutine that an error passes through adds its position in front. The last position is where the error
    // began.
    while (message.starts_with(prefix)) {
        const char* const end = message.data() + message.size();
        int named = 0;
        const auto [rest, fault] = std::from_chars(message.data() + prefix.size(), end, named);
        if (fault != std::errc() || !std::string_view(rest, end).starts_with(": ")) break;
        line = named;
        message = {rest + 2, end};
    }
    return {line, message};
}

bool quote_match_end(std::string& code, LuaError error) {
    if (error.cause != "<name> expected near 'end'") return false;
    std::size_t start = 0;
    for (int line = 1; line < error.line; ++line) start = code.find('\n', start) + 1;
    constexpr std::string_view name = "match.end";
    const std::size_t found = code.find(name, start);
    if (found >= code.find('\n', start)) return false;
    code.replace(found, name.size(), R"(match["end"])");
    return true;
}

}  // namespace sandtable::mcp::script
