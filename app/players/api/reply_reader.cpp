#include "app/players/api/reply_reader.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sim/core/text.hpp"

namespace sandtable::players {
namespace {

/// The reply's usage with its cost. If the server reported none it is estimated, so that a budget still holds.
match::TokenUsage priced_usage(const ModelReply& reply, const HttpRequest& request, const ModelProfile& profile) {
    match::TokenUsage usage = reply.usage;
    if (reply.is_complete && usage.total_tokens() == 0) {
        std::size_t output_bytes = reply.text.size();
        for (const ModelCall& call : reply.calls) output_bytes += call.name.size() + call.arguments.size();
        usage.input_tokens = static_cast<std::int64_t>(request.body.size() / bytes_per_token);
        usage.output_tokens = static_cast<std::int64_t>(output_bytes / bytes_per_token);
    }
    usage.cached_tokens = std::min(usage.cached_tokens, usage.input_tokens);
    if (usage.cost_usd || !profile.price) return usage;
    const auto dollars = [](std::int64_t tokens, double price) { return static_cast<double>(tokens) * price / 1e6; };
    const ModelPrice& price = *profile.price;
    usage.cost_usd = dollars(usage.input_tokens - usage.cached_tokens - reply.cache_write_tokens, price.input) +
                     dollars(usage.cached_tokens, price.cached_input) +
                     dollars(reply.cache_write_tokens, price.cache_write) + dollars(usage.output_tokens, price.output);
    return usage;
}

/// The JSON in a line of server-sent events or of JSON Lines. Null for any other line.
Json event_in(std::string_view line) {
    if (line.starts_with("data:")) line.remove_prefix(5);
    line = trimmed(line);
    return line.starts_with('{') ? parse_json(line).value_or(Json()) : Json();
}

/// Holds back an ending that may turn out to be the beginning of the key.
void pass_on_words(std::string& words, const ModelProfile& profile, const ThinkingHandler& on_thinking) {
    words = without_key(std::move(words), profile);
    std::size_t safe = words.size() - std::min(words.size(), profile.key.size());
    while (!profile.key.starts_with(std::string_view(words).substr(safe))) ++safe;
    if (safe > 0) on_thinking(std::string_view(words).substr(0, safe));
    words.erase(0, safe);
}

}  // namespace

ReplyReader::ReplyReader(Conversation& conversation, const ModelProfile& profile, ThinkingHandler on_thinking)
    : conversation_(&conversation), profile_(&profile), on_thinking_(std::move(on_thinking)) {
    conversation.begin_reply();
}

void ReplyReader::read_line(std::string_view line) {
    const Json event = event_in(line);
    if (!error_in(event).is_null() && !error_event_) error_event_ = to_text(event);
    if (error_event_) return;
    conversation_->read_event(event, reply_);
    pass_on_words(reply_.unread_words, *profile_, on_thinking_);
}

RequestAttempt ReplyReader::finish(const HttpRequest& request, HttpResponse response) {
    if (!reply_.unread_words.empty()) on_thinking_(reply_.unread_words);
    if (error_event_ || !reply_.is_complete) {
        if (error_event_) response.body = *error_event_;
        ModelFailure failure = failure_of(response, *profile_);
        // The model did write a whole reply, though the server could not parse it.
        reply_.is_complete = failure.kind == FailureKind::unreadable_call;
        return {std::unexpected(std::move(failure)), priced_usage(reply_, request, *profile_)};
    }
    conversation_->keep_reply(reply_);
    reply_.usage = priced_usage(reply_, request, *profile_);
    // An order's reason is shown to spectators, and kept in the replay.
    for (ModelCall& call : reply_.calls) call.arguments = without_key(std::move(call.arguments), *profile_);
    return {reply_, reply_.usage};
}

}  // namespace sandtable::players
