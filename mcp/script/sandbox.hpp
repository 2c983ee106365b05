#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"

struct lua_State;

// Lua errors and stopping a script use `longjmp`, which runs no destructors. So a function in this folder must have no
// live local with a destructor when it may raise an error, allocate in Lua or call `stop_if_due`.

namespace sandtable::mcp::script {

inline constexpr std::size_t max_megabytes = 64;
inline constexpr std::string_view script_error = "script_error";

/// A Lua script to run, with its limits and the host functions that it may call.
struct Script {
    std::string code;
    double seconds = std::numeric_limits<double>::infinity();
    std::size_t max_output_bytes = 0;
    /// The host's functions, such as "move" and "world.spawn". Each takes one table.
    Words functions;
    std::function<Result<Json>(std::string_view function, const Json& arguments)> call;
    /// Takes the output as it is printed.
    std::function<void(std::string_view text)> print;
    /// Why the script must stop now, or empty. It is asked several times a second.
    std::function<std::string()> stop_cause;
};

/// How a script ended.
struct Outcome {
    /// The returned value as JSON text, which is empty if there is none. A refusal's message does not name the line.
    Result<std::string> result = {};
    /// The line of the error, and then those of the calls that led to it. Empty if it has none.
    std::vector<int> lines = {};
    /// The script was stopped or ran out of memory, and so the interpreter has forgotten its variables.
    bool lost_variables = false;

    /// The refusal's message, after "Line 3: ".
    [[nodiscard]] std::string error_with_line() const;
    /// " (called from line 7, line 12)", or empty for an error outside any function.
    [[nodiscard]] std::string callers_text() const;
};

struct Run;

/// Runs scripts on the calling thread, one at a time. Global variables last from one to the next.
class Interpreter {
public:
    Interpreter();
    ~Interpreter();
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;

    /// Every script must list the same `functions`.
    [[nodiscard]] Outcome run(const Script& script);

private:
    std::unique_ptr<Run> run_;
};

/// Whether the code stops in the middle of a statement, so that a console should wait for another line.
[[nodiscard]] bool is_unfinished(std::string_view code);

/// Stops the script, without returning, if it is out of time or has a `stop_cause`. `pcall` cannot catch this.
void stop_if_due(lua_State* lua);

}  // namespace sandtable::mcp::script
