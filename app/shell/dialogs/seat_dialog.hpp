#pragma once

#include <string>

#include "app/shell/panels/call_inspector.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/text_field.hpp"

namespace sandtable::app {

/// Who plays a seat, and what the host can do about it: read its agent's calls, direct it, replace it, take over.
class SeatDialog {
public:
    explicit SeatDialog(Seat seat);

    [[nodiscard]] MenuChoice draw(MatchController& controller, const std::string& url);
    /// Enter sends the directive, and the list keys move through the calls. Returns true if the directive's field has
    /// the keyboard and the key must not be taken for a shortcut. Esc is left for the caller.
    [[nodiscard]] bool handle(const InputEvent& event, MatchController& controller);

private:
    [[nodiscard]] bool may_direct(const MatchController& controller) const;
    [[nodiscard]] bool draw_actions(ui::Panel& panel, MatchController& controller);
    void draw_directive(ui::Panel& panel, MatchController& controller);
    void send_directive(MatchController& controller);

    Seat seat_;
    ui::TextField directive_;
    CallInspector inspector_;
    /// A new code voids the token, so it takes a second click.
    bool confirming_new_code_ = false;
};

}  // namespace sandtable::app
