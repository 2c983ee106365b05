#pragma once

#include <map>

#include "app/shell/window/room_screen.hpp"

namespace sandtable::app {

/// Holds the screen of the room that is shown, and each room's lobby.
class RoomSwitcher {
public:
    /// Shows the session's first room.
    explicit RoomSwitcher(WindowServices& services);

    [[nodiscard]] RoomScreen& shown() const { return *shown_; }
    [[nodiscard]] const std::string& shown_id() const { return shown_->presenter().room_id(); }

    /// Makes a new screen, so that no view, selection or curtain carries over from one room to another.
    void enter(const std::string& room_id);
    /// Opens a room for the same game, with a human against a bot, and enters it.
    [[nodiscard]] Result<> add();
    /// Enters another room first, if that room is shown.
    [[nodiscard]] Result<> close(const std::string& room_id);

private:
    Lobby& add_lobby(const std::string& room_id, const MatchConfig& config);

    WindowServices* services_;
    std::map<std::string, Lobby> lobbies_;
    std::unique_ptr<RoomScreen> shown_;
};

}  // namespace sandtable::app
