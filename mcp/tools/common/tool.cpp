#include "mcp/tools/common/tool.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/call_logger.hpp"
#include "mcp/tools/common/reply_limit.hpp"
#include "sim/match/credentials.hpp"

namespace sandtable::mcp {
namespace {

/// Counts one of an agent's calls as running. Each call holds a connection and may queue for the host's thread, so one
/// agent's calls are limited.
class CallInProgress {
public:
    static constexpr int max_per_token = 32;

    explicit CallInProgress(match::Agent& agent)
        : agent_(&agent), is_one_too_many_(++agent.calls_in_progress > max_per_token) {}
    ~CallInProgress() { --agent_->calls_in_progress; }
    CallInProgress(const CallInProgress&) = delete;
    CallInProgress& operator=(const CallInProgress&) = delete;

    [[nodiscard]] Result<> check() const {
        if (!is_one_too_many_) return {};
        return std::unexpected(Refusal{
            error::rate_limited,
            fmt::format("{} of your calls are in progress, which is the limit. Wait for their replies.", max_per_token),
            1});
    }

private:
    match::Agent* agent_;
    bool is_one_too_many_;
};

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

/// Texts are trimmed when read, but a script's line numbers must match what its author wrote.
std::string blank_lines_above_code(const Json& arguments) {
    const auto code = arguments.find("code");
    if (code == arguments.end() || !code->is_string()) return "";
    const auto& text = code->get_ref<const std::string&>();
    return text.substr(0, text.find_first_not_of(" \t\r\n"));
}

}  // namespace

const Tool* find_tool(std::string_view name) {
    for (const Tool& tool : all_tools()) {
        if (tool.name == name || (!tool.alias.empty() && tool.alias == name)) return &tool;
    }
    return nullptr;
}

ToolReply call_tool(const Tool& tool, const Json& arguments, const Authenticator& authenticator) {
    auto given = Arguments::read(tool.parameters, arguments);
    // A secret that an agent puts in a name or a reason would be shown to spectators, and kept in the replay.
    given.rewrite_texts([&](std::string_view name, std::string text) {
        if (name == "code") text.insert(0, blank_lines_above_code(arguments));
        return name == "agent_token" || name == "pairing_code" ? std::move(text)
                                                               : authenticator.secrets().redacted(std::move(text));
    });
    if (std::holds_alternative<Tool::UnpairedHandler>(tool.handler))
        return call_unpaired(tool, arguments, given, authenticator);

    auto caller = authenticator.identify(given.text("agent_token"));
    // A misspelt agent_token is the likelier cause, and its refusal says how to spell it.
    if (!caller) return reply_of(tool, given.validity() ? pass_on(caller) : pass_on(given.validity()));
    const CallInProgress call(*caller->agent());
    if (const auto allowed = call.check(); !allowed) return reply_of(tool, pass_on(allowed));
    const CallLogger logger(*caller, tool.name, arguments);
    std::optional<Png> picture;
    const auto outcome = [&]() -> Result<Json> {
        if (const auto admitted = caller->admit(tool.name, tool.access, tool.parameters, given); !admitted)
            return pass_on(admitted);
        if (const auto* handler = std::get_if<Tool::CallerHandler>(&tool.handler)) return (*handler)(given, *caller);
        auto png = std::get<Tool::ImageHandler>(tool.handler)(given, *caller);
        if (!png) return pass_on(png);
        return Json{{"image", "image/png"}, {"bytes", picture.emplace(std::move(*png)).bytes.size()}};
    }();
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
