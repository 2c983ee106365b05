#pragma once

#include <string>

#include "app/scene/troop.hpp"
#include "sim/match/status.hpp"

// The words that several panels share.

namespace sandtable::app {

/// "Red · claude".
[[nodiscard]] std::string army_title(const match::RoomStatus& status, Seat seat);
/// A name of the protocol, such as `turn_ended`, as plain words.
[[nodiscard]] std::string in_words(std::string_view name);
/// "Braced", "Charging".
[[nodiscard]] std::string doing(const battle::Appearance& regiment);

}  // namespace sandtable::app
