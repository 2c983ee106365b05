#pragma once

#include <string>
#include <vector>

#include "app/players/player_check.hpp"
#include "app/session/session.hpp"
#include "app/shell/dialogs/model_picker.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The "Play from here" dialog: chooses the players and the clock for a match that continues from a replay.
class BranchReplayDialog final : public Dialog {
public:
    /// Starts with the seats and the clock of that moment. `recorded` are the seats of the replay's header.
    BranchReplayDialog(Session& session, const match::RoomStatus& then, std::span<const match::SeatSetup> recorded);

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    /// A seat's number changes its player, C changes the clock, and Enter starts.
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    bool back_out() override;
    [[nodiscard]] bool is_typing(const MatchPresenter& /*presenter*/) const override { return picker_ != nullptr; }
    [[nodiscard]] bool is_busy() const override { return check_ || (picker_ && picker_->is_busy()); }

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
    void set_seat(Seat seat, match::SeatSetup setup);
    void pick_model(Seat seat);
    /// Takes the answer of the list of models, whose closing leaves this dialog open.
    [[nodiscard]] MenuChoice after_picker(MenuChoice choice);
    [[nodiscard]] MenuChoice start(MatchController& controller);
    [[nodiscard]] MenuChoice start_once_checked(MatchController& controller);

    Session* session_;
    const GameInfo* game_;
    std::vector<match::SeatSetup> seats_;
    match::ClockSetup clock_;
    std::string refusal_;
    /// The hosted player that each seat last had, here or in the replay.
    std::array<std::string, max_seats> last_players_;
    /// While it is set, it is shown in place of this dialog.
    std::unique_ptr<ModelPicker> picker_;
    std::unique_ptr<players::PlayerCheck> check_;
};

}  // namespace sandtable::app
