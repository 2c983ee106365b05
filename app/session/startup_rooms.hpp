#pragma once

#include "app/session/room_manager.hpp"
#include "app/session/session_options.hpp"

namespace sandtable::app {

/// Opens the rooms that the options ask for. It updates their configs with what a scenario or a replay decides.
[[nodiscard]] Result<> open_startup_rooms(SessionOptions& options, RoomManager& rooms, const match::Host& host);

}  // namespace sandtable::app
