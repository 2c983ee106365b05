#pragma once

#include <optional>

#include "app/platform/window.hpp"
#include "app/session/session.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// A replay for the window to open on.
struct Opening {
    replay::Playback playback;
    /// Where it stands paused. If empty, it plays from the start.
    std::optional<std::size_t> moment = std::nullopt;
    Viewer viewer = spectator;
};

/// Shows the session's rooms until the window is closed, or `--exit-when-done` says to go.
[[nodiscard]] Result<> run_window(Window& window, Session& session, std::optional<Opening> opening = std::nullopt);

}  // namespace sandtable::app
