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

/// Reads the stream of one reply, a line at a time. The conversation and the profile must outlive it.
class ReplyReader {
public:
    ReplyReader(Conversation& conversation, const ModelProfile& profile, ThinkingHandler on_thinking);

    /// Takes a line of server-sent events or of JSON Lines.
    void read_line(std::string_view line);
    /// Whether the server has sent an error, after which the rest of the stream does not matter.
    [[nodiscard]] bool has_error() const { return error_event_.has_value(); }
    /// Call it once, when the stream has ended. Only a whole reply is added to the conversation.
    [[nodiscard]] RequestAttempt finish(const HttpRequest& request, HttpResponse response);

private:
    Conversation* conversation_;
    const ModelProfile* profile_;
    ThinkingHandler on_thinking_;
    ModelReply reply_;
    std::optional<std::string> error_event_;
};

}  // namespace sandtable::players
