#pragma once

#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/panels/tool_call_inspector.hpp"

namespace sandtable::app {

/// Shows an attached agent's calls, if the user may read them, and a button to detach it.
class AttachedAgentDialog final : public Dialog {
public:
    /// `id` is that of its `AttachedAgent`.
    explicit AttachedAgentDialog(int id) : id_(id) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    [[nodiscard]] bool may_stay_open(const MatchPresenter& presenter) const override {
        return !presenter.is_curtained();
    }
    [[nodiscard]] bool shows_timer(const MatchPresenter& presenter) const override { return presenter.is_live(); }

private:
    /// Null once the agent has left.
    [[nodiscard]] const match::AttachedAgent* attached_agent(const MatchController& controller) const;

    int id_;
    ToolCallInspector inspector_;
};

}  // namespace sandtable::app
