#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/shell/dialogs/dialog.hpp"

namespace sandtable::app {

/// Brings in an agent that holds no seat: a human's co-commander, an observer or a dev.
class InviteAgentDialog final : public Dialog {
public:
    using ModelRequestHandler = std::function<void(const match::RoleAssignment&)>;

    /// `url` is for prompts, and `local_url` for the bridge. `pick_model` is called if the user wants a built-in model.
    InviteAgentDialog(std::string url, std::string local_url, ModelRequestHandler pick_model)
        : url_(std::move(url)), local_url_(std::move(local_url)), pick_model_(std::move(pick_model)) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] bool may_stay_open(const MatchPresenter& presenter) const override {
        return !presenter.is_curtained() && !presenter.is_in_replay();
    }

private:
    std::string url_;
    std::string local_url_;
    ModelRequestHandler pick_model_;
    /// Defaults to the first role that is offered.
    std::optional<match::RoleAssignment> chosen_;
};

}  // namespace sandtable::app
