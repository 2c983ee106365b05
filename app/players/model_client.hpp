#pragma once

#include "app/players/api/model_request.hpp"
#include "app/players/budget.hpp"

namespace sandtable::players {

/// Asks one model during one match: within a budget, and with retries while a failure may pass.
class ModelClient {
public:
    /// What the client needs from its player.
    struct Hooks {
        CancelCheck is_cancelled;
        /// Called before each attempt.
        std::function<void()> on_request;
        ThinkingHandler on_thinking;
        /// Called after each attempt, with the total so far.
        std::function<void(const match::TokenUsage&)> on_usage;
    };

    /// `profile` has passed `check_model`. It and the budget must outlive the client.
    ModelClient(const ModelProfile& profile, Budget& budget, double silence_timeout_s, Hooks hooks);

    /// Adds the model's next reply to the conversation. After a failure the conversation is unchanged.
    [[nodiscard]] ModelResult<ModelReply> ask(Conversation& conversation);

    [[nodiscard]] std::size_t request_bytes(const Conversation& conversation) const;
    [[nodiscard]] int max_output_tokens() const { return settings_.max_output_tokens; }

private:
    [[nodiscard]] ModelResult<ModelReply> ask_once(Conversation& conversation);
    /// False if there is no simpler way left to ask.
    [[nodiscard]] bool ask_for_simpler_thinking();
    /// False if cancelled.
    [[nodiscard]] bool sleep(double seconds) const;

    const ModelProfile* profile_;
    Budget* budget_;
    double silence_timeout_s_;
    Hooks hooks_;
    HttpClient http_;
    RequestSettings settings_;
    match::TokenUsage total_;
    /// The last reply's usage, which the budget expects of the next.
    match::TokenUsage last_usage_;
};

}  // namespace sandtable::players
