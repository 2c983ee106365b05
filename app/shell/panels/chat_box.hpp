#pragma once

#include "app/shell/match_controller.hpp"
#include "app/ui/text_field.hpp"

namespace sandtable::app {

/// Where the person at the window types a line of chat. While it is open it has the keyboard, but not the mouse.
class ChatBox {
public:
    static constexpr Key opening_key = 'y';

    ChatBox();

    /// Does nothing unless the room's present is shown.
    void open(const MatchController& controller);
    /// The draft goes too, since in a hot seat it is not for the next player's eyes.
    void close();
    [[nodiscard]] bool is_open() const { return open_; }
    /// Handles Enter, Esc and Tab. The text field gets the other keys from the window.
    void handle(const InputEvent& event, MatchController& controller);

    /// 0 while it is closed and there is nobody to talk to.
    [[nodiscard]] float height(const MatchController& controller) const;
    /// At the top of `column`.
    void draw(Rect column, MatchController& controller);

private:
    void send(MatchController& controller);

    ui::TextField field_;
    bool open_ = false;
    bool to_own_army_ = false;
};

}  // namespace sandtable::app
