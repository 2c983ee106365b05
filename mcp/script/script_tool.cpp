#include "mcp/script/script_tool.hpp"

#include <atomic>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/script/sandbox.hpp"
#include "mcp/tools/common/api_method.hpp"

namespace sandtable::mcp {
namespace {

constexpr int max_concurrent_scripts = 4;
constexpr double default_seconds = 5;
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

/// Scripts may call the tools that never wait and whose reply is text. They give orders through the API methods.
bool is_open_to_scripts(const Tool& tool) {
    return std::holds_alternative<Tool::CallerHandler>(tool.handler) && tool.effect != ToolEffect::changes;
}

Words function_names() {
    Words names;
    for (const ApiMethod& method : all_methods()) names.push_back(method.name);
    for (const Tool& tool : all_tools()) {
        if (is_open_to_scripts(tool)) names.push_back(tool.name);
    }
    return names;
}

/// Does for a tool what `call_method` does for a method.
Result<Json> call_from_script(const Tool& tool, const Json& arguments, Caller caller) {
    auto given = Arguments::read(tool.parameters, arguments);
    given.rewrite_texts([&](std::string_view, std::string text) { return caller.redacted(std::move(text)); });
    caller.refresh_snapshot();
    if (const auto admitted = caller.admit(tool.name, tool.access, tool.parameters, given); !admitted)
        return pass_on(admitted);
    return std::get<Tool::CallerHandler>(tool.handler)(given, caller);
}

void redact_secrets(Json& json, const Caller& caller) {
    if (json.is_string()) json = caller.redacted(json.get<std::string>());
    if (!json.is_structured()) return;
    for (Json& member : json) redact_secrets(member, caller);
}

Result<Json> call_function(std::string_view name, const Json& arguments, const Caller& caller) {
    const Tool* const tool = find_tool(name);
    auto reply = tool == nullptr ? call_method(name, arguments, caller) : call_from_script(*tool, arguments, caller);
    // A reply's `next` holds the token, which a script could leak in a form that redaction would not recognise.
    if (reply) {
        redact_secrets(*reply, caller);
    } else {
        reply.error().message = caller.redacted(std::move(reply.error().message));
    }
    return reply;
}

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
    return script::run(
        {.code = arguments.text("code").value_or(""),
         .seconds = arguments.number("timeout_s").value_or(default_seconds),
         .functions = function_names(),
         .call = [&](std::string_view name, const Json& given) { return call_function(name, given, caller); },
         .is_abandoned = [&] { return caller.is_abandoned(); }});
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
