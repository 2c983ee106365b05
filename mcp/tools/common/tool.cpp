#include "mcp/tools/common/tool.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "mcp/tools/common/call_logger.hpp"
#include "mcp/tools/common/call_permit.hpp"
#include "mcp/tools/common/next_step.hpp"
#include "mcp/tools/common/reply_limit.hpp"
#include "sim/core/json/json_text.hpp"
#include "sim/match/credentials.hpp"

namespace sandtable::mcp {
namespace {

ToolReply reply_of(const Tool& tool, const Result<Json>& outcome) {
    return {outcome ? text_within_limit(*outcome, tool.how_to_shorten) : to_text(refusal_json(outcome.error())),
            !outcome};
}

ToolReply call_unpaired(const Tool& tool, const Json& arguments, const Arguments& given,
                        const Authenticator& authenticator) {
    const auto outcome = given.validity() ? std::get<Tool::UnpairedHandler>(tool.handler)(given, authenticator)
                                          : pass_on(given.validity());
    ToolReply reply = reply_of(tool, outcome);
    // The caller of such a tool is known only once the call has succeeded.
    const auto token =
        outcome && outcome->contains("agent_token") ? outcome->value("agent_token", "") : given.text("agent_token");
    if (const auto caller = outcome ? authenticator.identify(token) : pass_on(outcome))
        CallLogger(*caller, tool.name, arguments).finish(outcome, reply.text);
    return reply;
}

/// Whichever tool an agent calls first after its match was replaced, the reply tells it how that match ended.
void add_missed_result(Result<Json>& outcome, const Caller& caller) {
    const match::PlayerSnapshot& ending = *caller.missed_ending();
    if (outcome) unwrap_prewritten(*outcome);
    if (!outcome) {
        outcome.error().message += " Your last match has ended. " + ending.status.result_text();
    } else if (caller.is_in_replaced_match()) {
        (*outcome)["result"] = result_json(ending.status, ending.viewer);
        (*outcome)["next"] = next_call(caller);
    } else {
        (*outcome)["previous_result"] = result_json(ending.status, ending.viewer);
    }
    caller.mark_result_read();
}

/// Texts are trimmed when read, but a script's line numbers must match what its author wrote.
std::string blank_lines_above_code(const Json& arguments) {
    const auto code = arguments.find("code");
    if (code == arguments.end() || !code->is_string()) return "";
    const auto& text = code->get_ref<const std::string&>();
    return text.substr(0, text.find_first_not_of(" \t\r\n"));
}

Arguments read_arguments(const Tool& tool, const Json& arguments, const Authenticator& authenticator) {
    auto given = Arguments::read(tool.parameters, arguments);
    // A secret that an agent puts in a name or a reason would be shown to spectators, and kept in the replay.
    given.rewrite_texts([&](std::string_view name, std::string text) {
        if (name == "code") text.insert(0, blank_lines_above_code(arguments));
        return name == "agent_token" || name == "pairing_code" ? std::move(text)
                                                               : authenticator.secrets().redacted(std::move(text));
    });
    return given;
}

/// Skips the lists, which are slow to read, so that the caller has its `CallPermit` before that work is done.
std::optional<std::string> token_in(const Tool& tool, const Json& arguments) {
    if (!arguments.is_object() || std::ranges::none_of(arguments, &Json::is_structured))
        return Arguments::read(tool.parameters, arguments).text("agent_token");
    Json plain = Json::object();
    for (const auto& [name, value] : arguments.items()) {
        if (!value.is_structured()) plain[name] = value;
    }
    return Arguments::read(tool.parameters, plain).text("agent_token");
}

}  // namespace

const Tool* find_tool(std::string_view name) {
    for (const Tool& tool : all_tools()) {
        if (tool.name == name || (!tool.alias.empty() && tool.alias == name)) return &tool;
    }
    return nullptr;
}

ToolReply call_tool(const Tool& tool, const Json& arguments, const Authenticator& authenticator) {
    if (std::holds_alternative<Tool::UnpairedHandler>(tool.handler))
        return call_unpaired(tool, arguments, read_arguments(tool, arguments, authenticator), authenticator);

    auto caller = authenticator.identify(token_in(tool, arguments));
    if (!caller) {
        // A misspelt agent_token is the likelier cause, and its refusal says how to spell it.
        const Result<> validity = read_arguments(tool, arguments, authenticator).validity();
        return reply_of(tool, validity ? pass_on(caller) : pass_on(validity));
    }
    CallPermit permit(*caller->agent());
    if (const auto allowed = permit.granted(); !allowed) return reply_of(tool, pass_on(allowed));
    caller->begin_call(permit, tool.effect == ToolEffect::reads);
    const Arguments given = read_arguments(tool, arguments, authenticator);
    const CallLogger logger(*caller, tool.name, arguments);
    std::optional<Png> picture;
    auto outcome = [&]() -> Result<Json> {
        if (const auto admitted = caller->admit(tool.name, tool.access, tool.parameters, given); !admitted)
            return pass_on(admitted);
        if (const auto* handler = std::get_if<Tool::CallerHandler>(&tool.handler)) return (*handler)(given, *caller);
        auto png = std::get<Tool::ImageHandler>(tool.handler)(given, *caller);
        if (!png) return pass_on(png);
        return Json{{"image", "image/png"}, {"bytes", picture.emplace(std::move(*png)).bytes.size()}};
    }();
    if (caller->missed_ending() != nullptr) add_missed_result(outcome, *caller);
    caller->agent()->match_cursor.move_on_to(caller->status().match_number);
    ToolReply reply = reply_of(tool, outcome);
    logger.finish(outcome, reply.text);
    reply.picture = std::move(picture);
    return reply;
}

Json refusal_json(const Refusal& refusal) {
    Json json{{"error", refusal.code}, {"message", refusal.message}};
    if (refusal.retry_after_s) json["retry_after_s"] = rounded(*refusal.retry_after_s);
    return json;
}

}  // namespace sandtable::mcp
