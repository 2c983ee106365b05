#include "mcp/script/host_functions.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "mcp/tools/common/api_method.hpp"
#include "mcp/tools/common/tool.hpp"
#include "sim/core/json/json_text.hpp"

namespace sandtable::mcp::script {
namespace {

/// Scripts may call the tools that never wait and whose reply is text. They give orders through the API methods.
bool is_open_to_scripts(const Tool& tool) {
    return std::holds_alternative<Tool::CallerHandler>(tool.handler) && tool.effect != ToolEffect::changes;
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

/// Leaves a plain tree, with nothing prewritten.
void redact_secrets(Json& json, const Caller& caller) {
    unwrap_prewritten(json);
    if (json.is_string()) json = caller.redacted(json.get<std::string>());
    if (!json.is_structured()) return;
    for (Json& member : json) redact_secrets(member, caller);
}

}  // namespace

Words host_function_names() {
    Words names;
    for (const ApiMethod& method : all_methods()) names.push_back(method.name);
    for (const Tool& tool : all_tools()) {
        if (is_open_to_scripts(tool)) names.push_back(tool.name);
    }
    return names;
}

Result<Json> call_host_function(std::string_view name, const Json& arguments, const Caller& caller) {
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

bool reaches_players(std::string_view name) {
    const auto method = std::ranges::find(all_methods(), name, &ApiMethod::name);
    return method != all_methods().end() && method->access.permission == match::Permission::act &&
           !name.starts_with("canvas.") && !name.starts_with("ui.");
}

}  // namespace sandtable::mcp::script
