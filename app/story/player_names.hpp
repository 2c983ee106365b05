#pragma once

#include <string>
#include <string_view>

#include "sim/match/room_status.hpp"

namespace sandtable::app {

// Players in plain words, for headlines, the feed and reports.

/// Whether the seat's player has a name that tells it from the others. A bot, a human and two agents of one name do
/// not.
[[nodiscard]] bool has_own_name(const match::RoomStatus& status, Seat seat);
/// "Claude", or "Red" for a player with no name of its own.
[[nodiscard]] std::string player_name(const match::RoomStatus& status, Seat seat);
/// "Claude", or "Claude and Gold".
[[nodiscard]] std::string team_name(const match::RoomStatus& status, Seat seat);

/// Whether the snapshot is for the human in that seat, who is then called "you".
[[nodiscard]] bool is_the_reader(const match::PlayerSnapshot& snapshot, Seat seat);
/// As `player_name`, but "you" for the reader.
[[nodiscard]] std::string player_name(const match::PlayerSnapshot& snapshot, Seat seat);

/// Gives a sentence its capital, unless it begins with a name such as "gpt-5", which keeps its spelling.
[[nodiscard]] std::string as_sentence(std::string_view text);

}  // namespace sandtable::app
