#include "mcp/tools/common/call_logger.hpp"

#include <nlohmann/json.hpp>

#include "sim/core/text.hpp"
#include "sim/match/recorder.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::size_t max_logged_arguments_length = 8000;
constexpr std::size_t max_logged_refusal_length = 300;

std::vector<std::string> refusals_in(const Result<Json>& reply) {
    if (!reply) return {reply.error().message};
    std::vector<std::string> messages;
    if (const auto results = reply->find("results"); results != reply->end()) {
        for (const Json& result : *results) {
            if (result.contains("error")) messages.push_back(result.value("message", ""));
        }
    }
    return messages;
}

}  // namespace

CallLogger::CallLogger(const Caller& caller, std::string_view tool, const Json& arguments)
    : caller_(&caller), recorder_(caller.recorder()) {
    const match::RoomStatus& status = caller.status();
    call_ = caller.agent()->calls.begin(
        {.match_number = status.match_number,
         .time = status.time,
         .tool = std::string(tool),
         .arguments = printable(caller_->redacted(to_text(arguments)), max_logged_arguments_length)},
        match::wall_now());
}

void CallLogger::finish(const Result<Json>& reply, const std::string& text) const {
    std::vector<std::string> refusals = refusals_in(reply);
    for (std::string& refusal : refusals)
        refusal = printable(caller_->redacted(std::move(refusal)), max_logged_refusal_length);
    match::Agent& agent = *caller_->agent();
    const auto answered = agent.calls.finish(*call_, caller_->redacted(text), std::move(refusals), match::wall_now());
    if (!recorder_) return;
    agent.holds_seat ? recorder_->record_call(*agent.assignment.seat, *answered)
                     : recorder_->record_call_of_attached(agent.id, *answered);
}

}  // namespace sandtable::mcp
