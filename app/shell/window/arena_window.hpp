#pragma once

#include "app/arena/tournament.hpp"
#include "app/shell/window/main_loop.hpp"

namespace sandtable::app {

/// The window of `arena --window`. It goes from each match to the next, and shows the standings so far.
class ArenaWindow {
public:
    ArenaWindow(Window& window, Session& session, GameModules games, const Tournament& tournament)
        : window_(&window), session_(&session), games_(games), tournament_(&tournament) {}

    /// Runs one round of the window. False once the user has closed it.
    [[nodiscard]] bool step();

private:
    void leave_retired_rooms();

    Window* window_;
    Session* session_;
    GameModules games_;
    const Tournament* tournament_;
    /// Made once the first match has a room.
    std::optional<WindowLoop> loop_;
    std::optional<std::size_t> results_shown_;
};

}  // namespace sandtable::app
