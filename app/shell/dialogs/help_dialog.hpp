#pragma once

#include "app/shell/dialogs/dialog.hpp"
#include "app/shell/game_hud.hpp"

namespace sandtable::app {

/// Whether a list of keys has a button that leads to changing them.
enum class KeyListKind : std::uint8_t { fixed, rebindable };

/// Draws a dialog with two columns of keys. Returns the choice of the button that is clicked.
[[nodiscard]] MenuChoice draw_keys_dialog(const std::vector<KeyHelpSection>& left,
                                          const std::vector<KeyHelpSection>& right,
                                          KeyListKind kind = KeyListKind::fixed);

/// Lists the mouse and keyboard controls of the window, and of the game that is shown.
class HelpDialog final : public Dialog {
public:
    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
};

}  // namespace sandtable::app
