#pragma once

#include <string>

#include "app/session/session.hpp"

// What `--json` prints.

namespace sandtable::app {

[[nodiscard]] std::string ready_line(Session& session);
[[nodiscard]] std::string finished_line(const match::RoomSnapshot& room);
[[nodiscard]] std::string pairing_code_line(const match::SeatAddress& address, const std::string& code);

}  // namespace sandtable::app
