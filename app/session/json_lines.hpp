#pragma once

#include <string>

#include "app/session/session.hpp"

// What `--json` prints.

namespace sandtable::app {

[[nodiscard]] std::string ready_line(Session& session);
[[nodiscard]] std::string finished_line(const match::RoomSnapshot& room);

}  // namespace sandtable::app
