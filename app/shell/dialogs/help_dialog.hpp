#pragma once

#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/game_hud.hpp"

namespace sandtable::app {

/// Draws a dialog with two columns of keys. Returns `MenuChoice::close` when its Close button is clicked.
[[nodiscard]] MenuChoice draw_keys_dialog(const std::vector<KeyHelpSection>& left,
                                          const std::vector<KeyHelpSection>& right);

/// Lists the mouse and keyboard controls of the window, and of the game that is shown.
class HelpDialog final : public Dialog {
public:
    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
};

}  // namespace sandtable::app
