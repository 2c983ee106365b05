#pragma once

#include <string>
#include <vector>

#include "app/session/session.hpp"
#include "app/shell/dialogs/dialog.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The "Play from here" dialog: chooses the players and the clock for a match that continues from a replay.
class BranchReplayDialog final : public Dialog {
public:
    /// Starts with the seats and the clock of that moment.
    BranchReplayDialog(Session& session, const match::RoomStatus& then);

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    /// A seat's number changes its player, C changes the clock, and Enter starts.
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;

private:
    struct Remark {
        std::string text;
        Colour colour;
    };

    [[nodiscard]] std::ptrdiff_t humans() const;
    [[nodiscard]] match::ClockKind clock_kind() const;
    /// A real-time battle starts paused, so that a human has time to look round.
    [[nodiscard]] bool starts_paused(const MatchController& controller) const;
    [[nodiscard]] std::vector<Remark> remarks(const MatchController& controller) const;
    void draw_seat(ui::Panel& panel, const MatchController& controller, Seat seat);
    void draw_clock(ui::Panel& panel);
    [[nodiscard]] MenuChoice start(MatchController& controller);

    Session* session_;
    const GameInfo* game_;
    std::vector<match::SeatSetup> seats_;
    match::ClockSetup clock_;
    std::string refusal_;
};

}  // namespace sandtable::app
