#pragma once

#include "app/shell/match_controller.hpp"
#include "app/ui/text_field.hpp"

namespace sandtable::app {

/// The text box in which the user types chat. While it is open it takes the keyboard, but not the mouse.
class ChatBox {
public:
    ChatBox();

    /// Does nothing unless the live room is shown.
    void open(const MatchController& controller);
    /// Also clears the draft, which the next player of a hot seat must not see.
    void close();
    [[nodiscard]] bool is_open() const { return open_; }
    /// Handles Enter, Esc and Tab. The text field gets the other keys from the window.
    void handle(const InputEvent& event, MatchController& controller);

    /// 0 while it is closed and there is nobody to talk to.
    [[nodiscard]] float height(const MatchController& controller) const;
    /// Draws the box at the top of `column`.
    void draw(Rect column, MatchController& controller);

private:
    void send(MatchController& controller);

    ui::TextField field_;
    bool open_ = false;
    bool to_own_army_ = false;
};

}  // namespace sandtable::app
