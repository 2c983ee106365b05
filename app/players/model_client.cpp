#include "app/players/model_client.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "sim/match/wall_time.hpp"

namespace sandtable::players {
namespace {

constexpr int max_retries = 6;
constexpr double first_backoff_s = 0.5;
constexpr double max_backoff_s = 8;
constexpr double max_retry_after_s = 60;
/// Enough for long thinking, and within what older models allow.
constexpr int most_output_tokens = 8192;
constexpr int context_to_output_ratio = 8;

}  // namespace

ModelClient::ModelClient(const ModelProfile& profile, Budget& budget, double silence_timeout_s, Hooks hooks)
    : profile_(&profile),
      budget_(&budget),
      silence_timeout_s_(silence_timeout_s),
      hooks_(std::move(hooks)),
      settings_{std::min(profile.context_tokens.value() / context_to_output_ratio, most_output_tokens)} {}

ModelResult<ModelReply> ModelClient::ask(Conversation& conversation) {
    double backoff_s = first_backoff_s;
    for (int retries = 0;;) {
        auto reply = ask_once(conversation);
        if (reply) return reply;
        const ModelFailure& failure = reply.error();
        if (failure.kind == FailureKind::thinking_refused && ask_for_simpler_thinking()) continue;
        if (!failure.may_pass() || retries++ == max_retries) return reply;
        if (!sleep(std::min(failure.retry_after_s.value_or(backoff_s), max_retry_after_s)))
            return std::unexpected(ModelFailure{FailureKind::cancelled});
        backoff_s = std::min(2 * backoff_s, max_backoff_s);
    }
}

ModelResult<ModelReply> ModelClient::ask_once(Conversation& conversation) {
    if (hooks_.is_cancelled()) return std::unexpected(ModelFailure{FailureKind::cancelled});
    if (!budget_->reserve(last_usage_)) return std::unexpected(ModelFailure{FailureKind::over_budget});
    HttpRequest request = next_request(conversation, *profile_, settings_);
    request.silence_timeout_s = silence_timeout_s_;
    hooks_.on_request();
    RequestAttempt attempt =
        attempt_request(http_, request, conversation, *profile_, hooks_.is_cancelled, hooks_.on_thinking);
    budget_->settle(last_usage_, attempt.usage);
    if (attempt.reply) last_usage_ = attempt.usage;
    total_ += attempt.usage;
    hooks_.on_usage(total_);
    return std::move(attempt.reply);
}

bool ModelClient::ask_for_simpler_thinking() {
    const bool has_modes = profile_->api == ModelApi::responses || profile_->api == ModelApi::messages;
    const bool has_been_accepted = last_usage_.total_tokens() > 0;
    if (!has_modes || has_been_accepted || settings_.thinking == ThinkingMode::none) return false;
    settings_.thinking = settings_.thinking == ThinkingMode::adaptive ? ThinkingMode::basic : ThinkingMode::none;
    return true;
}

bool ModelClient::sleep(double seconds) const {
    for (const match::WallTime end = match::wall_now() + seconds; match::wall_now() < end;) {
        if (hooks_.is_cancelled()) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return true;
}

std::size_t ModelClient::request_bytes(const Conversation& conversation) const {
    return next_request(conversation, *profile_, settings_).body.size();
}

}  // namespace sandtable::players
