#pragma once

#include <string>

#include "app/shell/match_controller.hpp"
#include "app/shell/menu_choice.hpp"

namespace sandtable::app {

/// Shows a replay that a dialog has opened, and closes the dialog. If it did not open, `refusal` gets the cause.
[[nodiscard]] inline MenuChoice watch_or_explain(Result<replay::Playback> playback, MatchController& controller,
                                                 std::string& refusal) {
    if (!playback) {
        refusal = printable(playback.error().message, 600);
        return MenuChoice::none;
    }
    controller.watch(std::move(*playback));
    return MenuChoice::close;
}

}  // namespace sandtable::app
