#pragma once

#include <functional>

#include "app/shell/screenshots/agent_screenshots.hpp"
#include "app/shell/window/main_window.hpp"
#include "app/shell/window/window_size_memory.hpp"

namespace sandtable::app {

/// Runs the main window one round at a time, and draws only when there is something new.
class WindowLoop {
public:
    /// Shows the window. The session must have a room.
    WindowLoop(Window& window, Session& session, GameModules games);

    [[nodiscard]] MainWindow& main_window() { return main_window_; }
    /// Takes input and draws a frame, or waits briefly if neither is due.
    void step();
    void save_window_size() const { size_memory_.save(); }

private:
    Window* window_;
    WindowSizeMemory size_memory_;
    MainWindow main_window_;
    ScreenshotRenderer screenshots_;
    match::WallTime last_round_ = match::wall_now();
    match::WallTime last_drawn_ = 0;
    int frames_owed_;
};

/// Shows the session's rooms until the window is closed or `--exit-when-done` ends the session. `opening` can first
/// switch the window to something else, such as a replay.
[[nodiscard]] Result<> run_window(Window& window, Session& session, GameModules games,
                                  const std::function<void(MainWindow&)>& opening = {});

}  // namespace sandtable::app
