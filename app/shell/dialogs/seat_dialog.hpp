#pragma once

#include <string>

#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/panels/tool_call_inspector.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/text_field.hpp"

namespace sandtable::app {

/// Shows who plays a seat, and lets the host read its agent's calls, direct the agent, replace it or take the seat
/// over.
class SeatDialog final : public Dialog {
public:
    /// `url` is the endpoint's, for the pairing prompt.
    SeatDialog(Seat seat, std::string url);

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    /// Enter sends the directive, and the list keys move through the calls.
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    [[nodiscard]] bool is_typing(const MatchPresenter& presenter) const override { return may_direct(presenter); }
    [[nodiscard]] bool shows_timer(const MatchPresenter& presenter) const override {
        return presenter.is_live() && presenter.calls_of(seat_) != nullptr;
    }

private:
    [[nodiscard]] bool may_direct(const MatchPresenter& presenter) const;
    [[nodiscard]] bool draw_actions(ui::Panel& panel, MatchController& controller);
    void draw_directive(ui::Panel& panel, MatchController& controller);
    void send_directive(MatchController& controller);

    Seat seat_;
    std::string url_;
    ui::TextField directive_;
    ToolCallInspector inspector_;
    /// A new code voids the token, so it takes a second click.
    bool confirming_new_code_ = false;
};

}  // namespace sandtable::app
