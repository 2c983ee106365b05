#include "app/session/scripts/script_runner.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "mcp/script/host_functions.hpp"
#include "mcp/tools/common/call_logger.hpp"
#include "mcp/tools/common/tool.hpp"
#include "sim/match/host.hpp"

namespace sandtable::app {
namespace {

/// Shows the script in the agent's calls and in the replay, as a call of `run_script`.
void log_script_outcome(const mcp::CallLogger& logger, const mcp::script::Outcome& outcome) {
    if (outcome.result)
        return logger.finish(Json::object(),
                             R"({"result":)" + (outcome.result->empty() ? "null" : *outcome.result) + "}");
    const Refusal refusal{outcome.result.error().code, outcome.error_with_line()};
    logger.finish(std::unexpected(refusal), to_text(mcp::refusal_json(refusal)));
}

}  // namespace

ScriptRunner::ScriptRunner(match::Host& host, mcp::ScreenshotService& screenshots, std::string room_id, Viewer seat,
                           std::string name)
    : host_(&host), screenshots_(&screenshots), room_id_(std::move(room_id)), seat_(seat), name_(std::move(name)) {}

ScriptRunner::~ScriptRunner() {
    if (has_attached_)
        host_->detach(room_id_, [&](const match::Agent& agent) { return agent.bridge_id == agent_key(); });
}

mcp::script::Outcome ScriptRunner::run(std::string code, const Hooks& hooks) {
    const auto start = host_->snapshot(room_id_);
    if (!start) return {refuse(error::not_connected, "That room is closed.")};
    if (std::string cause = hooks.stop_cause(start->status()); !cause.empty())
        return {refuse(error::forbidden, std::move(cause))};
    // A pairing code would not do, since making one voids the dev's code that the user may have been given.
    const auto agent = host_->attach({{room_id_, seat_, match::Role::dev}, agent_key(), name_});
    if (!agent) return {pass_on(agent)};
    has_attached_ = true;

    std::string cause;
    const auto must_stop = [&] {
        if (!cause.empty()) return true;
        const auto room = host_->snapshot(room_id_);
        if (!room || room->status().match_number != start->status().match_number) {
            cause = "the script was stopped, since its match is gone.";
        } else if (!host_->credentials().agent_with((*agent)->token)) {
            cause = "the script was stopped, since it was detached from the room.";
        } else {
            cause = hooks.stop_cause(room->status());
        }
        return !cause.empty();
    };
    const mcp::Connection connection{.is_abandoned = must_stop};
    const auto caller = mcp::Caller::of(*host_, *screenshots_, *agent, connection);
    if (!caller) return {refuse(error::not_connected, "That room is closed.")};

    const auto call = [&](std::string_view function, const Json& arguments) -> Result<Json> {
        if (must_stop()) return refuse(mcp::script::script_error, cause);
        if (const auto allowed = hooks.before_call(function); !allowed) return pass_on(allowed);
        auto reply = mcp::script::call_host_function(function, arguments, *caller);
        // The reply may be about a new match, or about a step that was cut short.
        if (must_stop()) return refuse(mcp::script::script_error, cause);
        return reply;
    };
    const mcp::CallLogger logger(*caller, "run_script", Json{{"code", code}});
    mcp::script::Outcome outcome =
        interpreter_.run({.code = std::move(code),
                          .max_output_bytes = hooks.max_output_bytes,
                          .functions = mcp::script::host_function_names(),
                          .call = call,
                          .print = hooks.print,
                          .stop_cause = [&] { return must_stop() ? cause : std::string(); }});
    // Even if the script caught the refusal and went on to its end.
    if (!cause.empty()) outcome.result = refuse(mcp::script::script_error, cause);
    log_script_outcome(logger, outcome);
    return outcome;
}

}  // namespace sandtable::app
