#include "mcp/script/script_tool.hpp"

#include <atomic>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/script/host_functions.hpp"
#include "mcp/script/sandbox.hpp"

namespace sandtable::mcp {
namespace {

constexpr int max_concurrent_scripts = 4;
constexpr double default_seconds = 5;
constexpr std::size_t max_script_output_bytes = 20'000;
constexpr NumberRange allowed_seconds{0.1, 25};

/// Reserves one of the limited places for a running script. Each script may use a whole core and its full memory limit.
class ScriptPermit {
public:
    ScriptPermit() = default;
    ~ScriptPermit() { --running; }
    ScriptPermit(const ScriptPermit&) = delete;
    ScriptPermit& operator=(const ScriptPermit&) = delete;

    [[nodiscard]] bool is_granted() const { return place_ <= max_concurrent_scripts; }

private:
    static inline std::atomic<int> running = 0;
    int place_ = ++running;
};

Result<Json> run_script(const Arguments& arguments, Caller& caller) {
    const ScriptPermit permit;
    if (!permit.is_granted()) {
        return std::unexpected(
            Refusal{error::rate_limited,
                    fmt::format("{} scripts are running, which is the most. Nothing was done: try again.",
                                max_concurrent_scripts),
                    1});
    }
    caller.release_work_lock();
    std::string output;
    const script::Outcome outcome = script::Interpreter().run(
        {.code = arguments.text("code").value_or(""),
         .seconds = arguments.number("timeout_s").value_or(default_seconds),
         .max_output_bytes = max_script_output_bytes,
         .functions = script::host_function_names(),
         .call = [&](std::string_view name,
                     const Json& given) { return script::call_host_function(name, given, caller); },
         .print = [&](std::string_view text) { output += text; },
         .stop_cause = [&]() -> std::string {
             return caller.is_abandoned() ? "the script was stopped, since its client has gone or the host is closing."
                                          : "";
         }});
    if (outcome.result)
        return Json{{"result", outcome.result->empty() ? Json() : Json::parse(*outcome.result)},
                    {"output", std::move(output)}};
    Refusal refusal = outcome.result.error();
    refusal.message = outcome.error_with_line() + (output.empty() ? "" : "\nOutput so far:\n" + output);
    return std::unexpected(std::move(refusal));
}

}  // namespace

Tool run_script_tool() {
    return {"run_script",
            "Run a Lua script",
            ToolEffect::changes,
            {Permission::control},
            fmt::format(
                "Dev only. Runs Lua 5.4, to set a scene, step and measure in one call. Replies with result, the value "
                "that it returns, and output, what it prints. Every method of call_api is a function that takes one "
                "table and returns its reply: match.pause(); local id = world.spawn{{seat=2, unit_type=\"knights\", "
                "x=0, y=0}}.regiment_id; move{{regiment_id=id, x=0, y=-20}}; match.step{{seconds=5}}; return "
                "get_unit_details{{regiment_id=id}}. So are the tools that read, such as get_overview, list_units, "
                "get_battle_state and get_visible_events, and show_toast and say. search_api gives each method's "
                "signature. An error or a refused call ends the script, unless pcall catches it, and the refusal gives "
                "the line and the output so far; what was done stays done. A script has {} MB, and no files, "
                "processes or waiting. No variable lasts to the next script.",
                script::max_megabytes),
            {{"code", ParameterType::string, "Lua: statements, or one expression.", true},
             {.name = "timeout_s",
              .type = ParameterType::number,
              .description = fmt::format("Real seconds until it is stopped: {:g} unless given.", default_seconds),
              .bounds = allowed_seconds}},
            run_script,
            "Return or print less."};
}

}  // namespace sandtable::mcp
