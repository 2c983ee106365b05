#pragma once

#include "app/players/api/conversation.hpp"
#include "app/players/api/model_failure.hpp"

namespace sandtable::players {

/// JSON is denser than prose, which has about four bytes to a token.
inline constexpr std::size_t bytes_per_token = 3;

/// Takes each piece of a model's thinking and text, as it streams.
using ThinkingHandler = std::function<void(std::string_view piece)>;

/// One attempt at a request. Even a failed one may have used tokens.
struct RequestAttempt {
    ModelResult<ModelReply> reply;
    match::TokenUsage usage;
};

/// The conversation's next request, with the profile's key and extra fields.
[[nodiscard]] HttpRequest next_request(const Conversation& conversation, const ModelProfile& profile,
                                       const RequestSettings& settings);

/// Sends the request once, and reads its stream. Only a whole reply is added to the conversation.
[[nodiscard]] RequestAttempt attempt_request(HttpClient& http, const HttpRequest& request, Conversation& conversation,
                                             const ModelProfile& profile, const CancelCheck& is_cancelled,
                                             const ThinkingHandler& on_thinking);

}  // namespace sandtable::players
