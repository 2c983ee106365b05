#pragma once

#include <functional>
#include <string>

#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"

struct lua_State;

// Lua's errors, and the stopping of a script, are long jumps, which run no destructor. So a function in this folder
// that may raise an error, allocate in Lua or call `stop_if_due` has no local with a destructor while it does.

namespace sandtable::mcp::script {

inline constexpr std::size_t max_megabytes = 64;
inline constexpr std::size_t max_output_bytes = 20'000;

struct Script {
    std::string code;
    double seconds = 0;
    /// The host's functions, such as "move" and "world.spawn". Each takes one table.
    Words functions;
    std::function<Result<Json>(std::string_view function, const Json& arguments)> call;
    std::function<bool()> is_abandoned;
};

/// Runs it on this thread, and gives `{result, output}`. A refusal's message has the line and the output so far.
[[nodiscard]] Result<Json> run(const Script& script);

/// Does not return if the script is out of time or abandoned. No `pcall` can catch that.
void stop_if_due(lua_State* lua);

}  // namespace sandtable::mcp::script
