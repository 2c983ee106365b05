#include "app/players/model_context.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/text.hpp"

namespace sandtable::players {
namespace {

constexpr std::string_view notes_request =
    "This conversation is nearly full, and a new one will begin. Write your notes for it, in at most 150 words: your "
    "plan, and what you have learned of the enemy. You will be given the state again. Call no tool.";
constexpr std::size_t max_notes_length = 1200;
constexpr int tokens_for_notes = 400;
/// The role, the call's id and the punctuation around a message's text.
constexpr std::size_t bytes_around_a_message = 160;

std::size_t bytes_as_message(const std::string& text) {
    return to_text(text).size() + bytes_around_a_message;
}

}  // namespace

ModelContext::ModelContext(const ModelProfile& profile, Prompt prompt, ModelClient& client,
                           std::function<std::string()> read_whole_state)
    : profile_(&profile),
      prompt_(std::move(prompt)),
      client_(&client),
      read_whole_state_(std::move(read_whole_state)),
      context_tokens_(profile.context_tokens.value()) {}

ModelResult<ModelReply> ModelContext::ask(const ModelInput& input) {
    if (!conversation_) {
        start_afresh(input);
    } else if (has_reply_ && tokens_with(input) + client_->max_output_tokens() > context_tokens_) {
        start_afresh(take_notes(input));
    } else {
        append(input);
    }
    auto reply = ask_and_measure();
    if (reply || reply.error().kind != FailureKind::context_full || !has_reply_) return reply;
    // The refused request shows the real size better than the profile does.
    context_tokens_ = std::min(context_tokens_, tokens_with({}) * 9 / 10 + client_->max_output_tokens());
    start_afresh(input);
    return ask_and_measure();
}

int ModelContext::tokens_with(const ModelInput& input) const {
    std::size_t bytes = client_->request_bytes(*conversation_) + bytes_as_message(input.text);
    for (const CallResult& result : input.results) bytes += bytes_as_message(result.text);
    return static_cast<int>(bytes / bytes_per_token) + tokens_underestimated_;
}

void ModelContext::append(const ModelInput& input) {
    if (!input.results.empty()) conversation_->add_results(input.results);
    if (!input.text.empty()) conversation_->add_user_text(input.text);
}

ModelResult<ModelReply> ModelContext::ask_and_measure() {
    const auto estimate = static_cast<std::int64_t>(client_->request_bytes(*conversation_) / bytes_per_token);
    auto reply = client_->ask(*conversation_);
    if (!reply) return reply;
    has_reply_ = true;
    tokens_underestimated_ =
        static_cast<int>(std::clamp<std::int64_t>(reply->usage.input_tokens - estimate, 0, estimate));
    return reply;
}

ModelInput ModelContext::take_notes(const ModelInput& input) {
    ModelInput request = input;
    request.add_text(std::string(notes_request));
    const auto fits = [&] { return tokens_with(request) + tokens_for_notes <= context_tokens_; };
    const bool shows_input = fits();
    if (!shows_input) {
        request.text = notes_request;
        for (CallResult& result : request.results) result.text = "The result follows your notes.";
        if (!fits()) return input;
    }
    append(request);
    // Play can go on from the older notes. A failure that lasts is reported by the next request.
    const auto reply = client_->ask(*conversation_);
    if (!reply || trimmed(reply->text).empty()) return input;
    notes_ = printable(reply->text, max_notes_length);
    return shows_input ? ModelInput{} : input;
}

void ModelContext::start_afresh(const ModelInput& input) {
    std::string opening = conversation_ ? "The match goes on. Your earlier messages are gone.\n" : "";
    if (!notes_.empty()) opening += fmt::format("Your notes: {}\n", notes_);
    if (!kept_text_.empty()) opening += fmt::format("What you read before the fighting began: {}\n", kept_text_);
    for (const CallResult& result : input.results) {
        if (result.text != kept_text_)
            opening += fmt::format("Your last call of {} gave: {}\n", printable(result.call.name, 40), result.text);
    }
    if (conversation_ && !input.text.empty()) opening += input.text + '\n';
    conversation_ = new_conversation(*profile_, prompt_);
    conversation_->add_user_text(opening + "The match now:\n" + read_whole_state_());
    has_reply_ = false;
    tokens_underestimated_ = 0;
}

}  // namespace sandtable::players
