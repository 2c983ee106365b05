#pragma once

#include "app/players/api/reply_reader.hpp"

namespace sandtable::players {

/// The conversation's next request, with the profile's key and extra fields.
[[nodiscard]] HttpRequest next_request(const Conversation& conversation, const ModelProfile& profile,
                                       const RequestSettings& settings);

/// Sends the request once, and reads its stream. Only a whole reply is added to the conversation.
[[nodiscard]] RequestAttempt attempt_request(HttpClient& http, const HttpRequest& request, Conversation& conversation,
                                             const ModelProfile& profile, const CancelCheck& is_cancelled,
                                             const ThinkingHandler& on_thinking);

}  // namespace sandtable::players
