#pragma once

#include <string>

#include "app/session/session.hpp"
#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/window/room_switcher.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// Lists the rooms. It reads only each room's public status, so it reveals nothing that the fog hides.
class RoomsDialog final : public Dialog {
public:
    RoomsDialog(Session& session, RoomSwitcher& rooms);

    // Both may enter another room, which destroys `controller`.
    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
    bool back_out() override { return std::exchange(confirming_, false); }
    [[nodiscard]] bool shows_timer(const MatchPresenter& /*presenter*/) const override { return true; }
    [[nodiscard]] bool delays_result() const override { return true; }

private:
    [[nodiscard]] std::string chosen() const { return session_->rooms().ids()[row()]; }
    [[nodiscard]] MenuChoice enter_chosen();
    [[nodiscard]] MenuChoice add_room();
    [[nodiscard]] std::size_t row() const { return std::min(row_, session_->rooms().ids().size() - 1); }
    void choose(std::size_t row);
    /// Asks for confirmation if a human or an agent would lose a running match.
    [[nodiscard]] MenuChoice close_chosen();
    [[nodiscard]] MenuChoice draw_rows(const ui::Panel& panel, const Rect& box);
    [[nodiscard]] MenuChoice draw_footer(const ui::Panel& panel, Rect footer);

    Session* session_;
    RoomSwitcher* rooms_;
    std::size_t row_;
    bool confirming_ = false;
    bool scroll_to_chosen_ = true;
    std::string refusal_;
};

}  // namespace sandtable::app
