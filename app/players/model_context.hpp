#pragma once

#include "app/players/model_client.hpp"

namespace sandtable::players {

/// What the player tells the model before its next reply.
struct ModelInput {
    /// The answers to the last reply's calls.
    std::vector<CallResult> results;
    /// A reminder or news, or empty.
    std::string text;

    void add_text(const std::string& more) { text += (text.empty() ? "" : "\n") + more; }
};

/// A model's conversation in one match. When it would outgrow the model's context, the model writes notes, and a new
/// conversation begins from those and the present state.
class ModelContext {
public:
    /// `read_whole_state` gives the text that ends the first message of each conversation.
    ModelContext(const ModelProfile& profile, Prompt prompt, ModelClient& client,
                 std::function<std::string()> read_whole_state);

    /// Gives the model `input`, and returns its reply. After a failure, call it again with no input.
    [[nodiscard]] ModelResult<ModelReply> ask(const ModelInput& input);
    /// Repeats this text at the start of each later conversation.
    void keep_for_later(std::string text) { kept_text_ = std::move(text); }

private:
    [[nodiscard]] int tokens_with(const ModelInput& input) const;
    void append(const ModelInput& input);
    [[nodiscard]] ModelResult<ModelReply> ask_and_measure();
    /// Returns what is left of `input` for the next conversation.
    [[nodiscard]] ModelInput take_notes(const ModelInput& input);
    void start_afresh(const ModelInput& input);

    const ModelProfile* profile_;
    Prompt prompt_;
    ModelClient* client_;
    std::function<std::string()> read_whole_state_;
    std::unique_ptr<Conversation> conversation_;
    /// Less than the profile says, once the server has refused a request as too long.
    int context_tokens_;
    bool has_reply_ = false;
    /// How far the server's last count of tokens was above the estimate.
    int tokens_underestimated_ = 0;
    std::string notes_;
    std::string kept_text_;
};

}  // namespace sandtable::players
