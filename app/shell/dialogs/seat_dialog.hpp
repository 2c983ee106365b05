#pragma once

#include <string>

#include "app/input/text_line.hpp"
#include "app/shell/panels/call_inspector.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Who plays a seat, and what the host can do about it: read its agent's calls, direct it, replace it, take over.
class SeatDialog {
public:
    explicit SeatDialog(Seat seat);

    [[nodiscard]] MenuChoice draw(MatchController& controller, const std::string& url);
    /// The keys type a directive, and go through the calls.
    void handle(const InputEvent& event, MatchController& controller);

private:
    [[nodiscard]] bool may_direct(const MatchController& controller) const;
    [[nodiscard]] bool draw_actions(ui::Panel& panel, MatchController& controller);
    void draw_directive(ui::Panel& panel, MatchController& controller);
    void send_directive(MatchController& controller);

    Seat seat_;
    TextLine directive_;
    CallInspector inspector_;
    /// A new code voids the token, so it takes a second click.
    bool confirming_new_code_ = false;
};

}  // namespace sandtable::app
