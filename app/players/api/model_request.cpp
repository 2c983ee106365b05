#include "app/players/api/model_request.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "app/players/api/wire_formats.hpp"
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

HttpRequest next_request(const Conversation& conversation, const ModelProfile& profile,
                         const RequestSettings& settings) {
    Json body = conversation.request_body(settings);
    body.merge_patch(parse_json(profile.extra).value());
    return {profile.url + std::string(conversation.path()), request_headers(profile), to_text(body)};
}

RequestAttempt attempt_request(HttpClient& http, const HttpRequest& request, Conversation& conversation,
                               const ModelProfile& profile, const CancelCheck& is_cancelled,
                               const ThinkingHandler& on_thinking) {
    ModelReply reply;
    std::optional<std::string> error_event;
    conversation.begin_reply();
    HttpResponse response = http.send(
        request, [&] { return error_event || is_cancelled(); },
        [&](std::string_view line) {
            const Json event = event_in(line);
            if (!error_in(event).is_null() && !error_event) error_event = to_text(event);
            if (error_event) return;
            conversation.read_event(event, reply);
            pass_on_words(reply.unread_words, profile, on_thinking);
        });
    if (!reply.unread_words.empty()) on_thinking(reply.unread_words);
    if (error_event || !reply.is_complete) {
        if (error_event) response.body = *error_event;
        ModelFailure failure = failure_of(response, profile);
        // The model did write a whole reply, though the server could not parse it.
        reply.is_complete = failure.kind == FailureKind::unreadable_call;
        return {std::unexpected(std::move(failure)), priced_usage(reply, request, profile)};
    }
    conversation.keep_reply(reply);
    reply.usage = priced_usage(reply, request, profile);
    // An order's reason is shown to spectators, and kept in the replay.
    for (ModelCall& call : reply.calls) call.arguments = without_key(std::move(call.arguments), profile);
    return {reply, reply.usage};
}

}  // namespace sandtable::players
