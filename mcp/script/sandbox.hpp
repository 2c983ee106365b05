#pragma once

#include <functional>
#include <string>

#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"

struct lua_State;

// Lua errors and stopping a script use `longjmp`, which runs no destructors. So a function in this folder must have no
// live local with a destructor when it may raise an error, allocate in Lua or call `stop_if_due`.

namespace sandtable::mcp::script {

inline constexpr std::size_t max_megabytes = 64;
inline constexpr std::size_t max_output_bytes = 20'000;

/// A Lua script to run, with its time limit and the host functions that it may call.
struct Script {
    std::string code;
    double seconds = 0;
    /// The host's functions, such as "move" and "world.spawn". Each takes one table.
    Words functions;
    std::function<Result<Json>(std::string_view function, const Json& arguments)> call;
    std::function<bool()> is_abandoned;
};

/// Runs the script on this thread, and returns `{result, output}`. A refusal's message has the line and the output so
/// far.
[[nodiscard]] Result<Json> run(const Script& script);

/// Stops the script, without returning, if it is out of time or abandoned. `pcall` cannot catch this.
void stop_if_due(lua_State* lua);

}  // namespace sandtable::mcp::script
