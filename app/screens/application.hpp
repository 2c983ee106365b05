#pragma once

#include "app/platform/window.hpp"
#include "app/session/session.hpp"

namespace sandtable::app {

/// Shows the session's rooms until the window is closed, or `--exit-when-done` says to go.
[[nodiscard]] Result<> run_window(Window& window, Session& session);

}  // namespace sandtable::app
