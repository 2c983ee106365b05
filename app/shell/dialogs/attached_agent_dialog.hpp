#pragma once

#include "app/shell/panels/call_inspector.hpp"
#include "app/shell/panels/panels.hpp"

namespace sandtable::app {

/// An attached agent: its calls, for whoever may read them, and the way to send it off.
class AttachedAgentDialog {
public:
    /// `id` is that of its `AttachedAgent`.
    explicit AttachedAgentDialog(int id) : id_(id) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller);
    void handle_key(Key pressed, const MatchController& controller);

private:
    /// Null once it has left.
    [[nodiscard]] const match::AttachedAgent* attached_agent(const MatchController& controller) const;

    int id_;
    CallInspector inspector_;
};

}  // namespace sandtable::app
