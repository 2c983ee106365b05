#pragma once

#include <optional>
#include <string>

#include "app/shell/dialogs/dialog.hpp"

namespace sandtable::app {

/// Brings in an agent that holds no seat: a human's co-commander, an observer or a dev.
class InviteAgentDialog final : public Dialog {
public:
    /// `url` is for prompts, and `local_url` for the bridge.
    InviteAgentDialog(std::string url, std::string local_url)
        : url_(std::move(url)), local_url_(std::move(local_url)) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] bool may_stay_open(const MatchPresenter& presenter) const override {
        return !presenter.is_curtained() && !presenter.is_in_replay();
    }

private:
    std::string url_;
    std::string local_url_;
    /// Defaults to the first role that is offered.
    std::optional<match::RoleAssignment> chosen_;
};

}  // namespace sandtable::app
