#pragma once

#include <string>

#include "app/scene/troop.hpp"
#include "sim/match/call_log.hpp"
#include "sim/match/status.hpp"

// The words that several panels share.

namespace sandtable::app {

/// "Red · claude".
[[nodiscard]] std::string army_title(const match::RoomStatus& status, Seat seat);
/// "23 calls, 1 refused".
[[nodiscard]] std::string tally_of(const match::CallLog::Contents& log);
/// "In end_turn · thought 6 s", or "4 s since end_turn".
[[nodiscard]] std::string agent_activity(const match::CallLog::Contents& log);
/// A name of the protocol, such as `turn_ended`, as plain words.
[[nodiscard]] std::string in_words(std::string_view name);
/// "Braced", "Charging".
[[nodiscard]] std::string doing(const battle::Appearance& regiment);

}  // namespace sandtable::app
