#pragma once

#include <functional>

#include "app/shell/dialogs/dialog.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

/// The end screen: who won and why, with the game's own figures and charts.
class MatchResultDialog final : public Dialog {
public:
    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    /// Ctrl+W watches the replay, and Ctrl+R starts a rematch.
    [[nodiscard]] MenuChoice handle_key(const InputEvent& event, MatchController& controller) override;
};

/// Draws the end screen's table, with a row for each seat, off the top of the panel. Columns run from the right.
void draw_result_table(ui::Panel& panel, const match::RoomStatus& status, std::span<const std::string_view> titles,
                       const std::function<std::vector<std::string>(Seat)>& figures_of);

}  // namespace sandtable::app
