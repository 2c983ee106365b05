#pragma once

#include <functional>

#include "app/platform/window.hpp"
#include "app/session/session.hpp"
#include "app/shell/game_module.hpp"

namespace sandtable::app {

class MainWindow;

/// Shows the session's rooms until the window is closed or `--exit-when-done` ends the session. `opening` can first
/// switch the window to something else, such as a replay.
[[nodiscard]] Result<> run_window(Window& window, Session& session, GameModules games,
                                  const std::function<void(MainWindow&)>& opening = {});

}  // namespace sandtable::app
