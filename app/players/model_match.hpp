#pragma once

#include "app/players/model_context.hpp"
#include "app/players/model_tools.hpp"

namespace sandtable::players {

/// One model's play in one match. It makes the model's calls, reminds a model that makes none, and passes the turn of
/// one that keeps failing to.
class ModelMatch {
public:
    ModelMatch(const ModelProfile& profile, const match::Agent& agent, ModelClient& client, ModelTools tools,
               std::string_view game_instructions);
    ModelMatch(const ModelMatch&) = delete;
    ModelMatch& operator=(const ModelMatch&) = delete;

    /// Asks the model once, and acts on its reply. Only the provider's failures are returned: the model's own mistakes
    /// are part of the match.
    [[nodiscard]] ModelResult<> step(const match::RoomStatus& status);

    [[nodiscard]] const std::string& prompt_fingerprint() const { return prompt_fingerprint_; }

private:
    void catch_up(const match::RoomStatus& status);
    void act_on(const ModelReply& reply, const match::RoomStatus& status);
    void remind(std::string_view reminder);

    bool holds_seat_;
    ModelTools tools_;
    std::string prompt_fingerprint_;
    std::unique_ptr<ModelContext> context_;
    ModelInput input_;
    /// The phase and the turn of the last step.
    std::optional<match::Phase> phase_;
    std::optional<int> turn_;
    int mistakes_in_turn_ = 0;
    int replies_in_turn_ = 0;
};

}  // namespace sandtable::players
