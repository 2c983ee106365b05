#pragma once

#include "app/shell/panels/call_inspector.hpp"
#include "app/shell/panels/panels.hpp"

namespace sandtable::app {

/// An attached agent: its calls, for whoever may read them, and the way to send it off.
class GuestDialog {
public:
    /// `id` is that of its `Attachment`.
    explicit GuestDialog(int id) : id_(id) {}

    [[nodiscard]] MenuChoice draw(Desk& desk);
    void handle_key(Key pressed, const Desk& desk);

private:
    /// Null once it has left.
    [[nodiscard]] const match::Attachment* guest(const Desk& desk) const;

    int id_;
    CallInspector inspector_;
};

}  // namespace sandtable::app
