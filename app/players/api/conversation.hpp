#pragma once

#include <memory>
#include <span>
#include <vector>

#include "app/players/profiles/model_profile.hpp"
#include "sim/match/model_usage.hpp"

namespace sandtable::players {

/// A tool, as a model is told of it.
struct ToolSpec {
    std::string name;
    std::string description;
    /// A JSON Schema.
    std::string schema;
};

/// The part of every request that comes before the messages. It stays the same, so that a cache can hold it.
struct Prompt {
    std::string system;
    std::vector<ToolSpec> tools;
};

/// A call that a model asks for.
struct ModelCall {
    std::string id;
    std::string name;
    /// Should be a JSON object, but a model may write anything.
    std::string arguments;
};

/// The answer to a `ModelCall`.
struct CallResult {
    ModelCall call;
    std::string text;
    bool is_error = false;
};

/// What a model's reply says, whatever the wire format.
struct ModelReply {
    /// Its thinking and its text, in the order that they came. The reader of the stream takes this as it grows.
    std::string unread_words;
    std::string text;
    std::vector<ModelCall> calls;
    match::TokenUsage usage;
    /// The part of `usage.input_tokens` that was written to the cache.
    std::int64_t cache_write_tokens = 0;
    /// The server has marked the end of the reply.
    bool is_complete = false;
    /// The reply reached the limit on output.
    bool was_cut_off = false;
};

/// How a request asks for thinking. Older models refuse the newer ways, and some models refuse both.
enum class ThinkingMode : std::uint8_t { adaptive, basic, none };

/// The settings of a request that do not depend on the wire format.
struct RequestSettings {
    int max_output_tokens = 0;
    ThinkingMode thinking = ThinkingMode::adaptive;
};

/// A history of messages in one API's wire format. It only ever grows, and replies go back as they came, because
/// providers refuse a history whose thinking has been changed.
class Conversation {
public:
    virtual ~Conversation() = default;

    virtual void add_user_text(const std::string& text) = 0;
    /// Answers every call of the last reply.
    virtual void add_results(std::span<const CallResult> results) = 0;

    /// The request's path, after the base address.
    [[nodiscard]] virtual std::string_view path() const = 0;
    [[nodiscard]] virtual Json request_body(const RequestSettings& settings) const = 0;

    /// Forgets the events of a reply that was not kept.
    virtual void begin_reply() = 0;
    /// Adds one event of the stream to `reply`.
    virtual void read_event(const Json& event, ModelReply& reply) = 0;
    /// Appends the streamed reply to the history, and fills in its calls.
    virtual void keep_reply(ModelReply& reply) = 0;
};

/// An empty conversation in the profile's format. The profile and the prompt must outlive it.
[[nodiscard]] std::unique_ptr<Conversation> new_conversation(const ModelProfile& profile, const Prompt& prompt);

}  // namespace sandtable::players
