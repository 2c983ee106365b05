#pragma once

#include <string>

#include "app/session/session.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The list of running matches. It reads only what everyone in a room may know, so it shows through no fog.
/// It gives `MenuChoice::enter_room` and `close_room` for the room that is `chosen`, and `new_room`.
class RoomsDialog {
public:
    RoomsDialog(Session& session, const std::string& shown);

    [[nodiscard]] MenuChoice draw(const std::string& shown);
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event);

    [[nodiscard]] const std::string& chosen() const { return session_->room_ids()[row()]; }
    void show_refusal(std::string words) { refusal_ = std::move(words); }

private:
    [[nodiscard]] std::size_t row() const { return std::min(row_, session_->room_ids().size() - 1); }
    void choose(std::size_t row);
    /// Asks first, if anyone would lose a match of theirs.
    [[nodiscard]] MenuChoice close_chosen();
    [[nodiscard]] MenuChoice draw_rows(const ui::Panel& panel, const Rect& box, const std::string& shown);
    [[nodiscard]] MenuChoice draw_foot(const ui::Panel& panel, Rect foot);

    Session* session_;
    std::size_t row_;
    bool confirming_ = false;
    bool revealing_ = true;
    std::string refusal_;
};

}  // namespace sandtable::app
