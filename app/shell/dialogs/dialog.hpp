#pragma once

#include "app/input/input_event.hpp"
#include "app/shell/match_controller.hpp"
#include "app/shell/menu_choice.hpp"

namespace sandtable::app {

/// A modal dialog of the main window. While it is in front, it has the mouse and the keyboard.
class Dialog {
public:
    virtual ~Dialog() = default;

    [[nodiscard]] virtual MenuChoice draw(MatchController& controller) = 0;
    /// Takes every key but Esc and the window's own shortcuts.
    [[nodiscard]] virtual MenuChoice handle_key(const InputEvent& /*event*/, MatchController& /*controller*/) {
        return MenuChoice::none;
    }
    /// Handles Esc. True if that only cancelled a confirmation, and the dialog stays open.
    virtual bool back_out() { return false; }

    /// Whether it has a text field with the keyboard, so that no key is taken for a shortcut of the window.
    [[nodiscard]] virtual bool is_typing(const MatchPresenter& /*presenter*/) const { return false; }
    /// False once the dialog no longer applies to what is on screen.
    [[nodiscard]] virtual bool may_stay_open(const MatchPresenter& /*presenter*/) const { return true; }
    /// Whether it shows something that changes with wall time, and so must be redrawn each second.
    [[nodiscard]] virtual bool shows_timer(const MatchPresenter& /*presenter*/) const { return false; }
    /// Whether it waits for work on another thread, and so must be redrawn at once when that is done.
    [[nodiscard]] virtual bool is_busy() const { return false; }
    /// Whether the result of a match waits until this dialog is closed.
    [[nodiscard]] virtual bool delays_result() const { return false; }
};

}  // namespace sandtable::app
