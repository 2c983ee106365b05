#pragma once

#include "app/session/room_manager.hpp"
#include "app/shell/dialogs/dialog.hpp"

namespace sandtable::app {

/// Shows a scenario's briefing and the goals in words. Closing it resumes a match that was paused for it.
class BriefingDialog final : public Dialog {
public:
    /// For the match that `presenter` shows.
    BriefingDialog(RoomManager& rooms, const MatchPresenter& presenter);

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    bool back_out() override;
    [[nodiscard]] bool may_stay_open(const MatchPresenter& presenter) const override;

private:
    MenuChoice dismiss();

    RoomManager* rooms_;
    std::string room_id_;
    int match_number_;
    bool is_replay_;
    /// In a hot seat, the other teams are shown the briefing in their own turn.
    SeatSet readers_;
};

/// The briefing of the match that is shown. It must not be called behind the curtain.
[[nodiscard]] std::string briefing_text_of(const RoomManager& rooms, const MatchController& controller);

}  // namespace sandtable::app
