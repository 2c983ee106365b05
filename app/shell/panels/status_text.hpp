#pragma once

#include <span>
#include <string>

#include "app/shell/match_presenter.hpp"
#include "app/ui/painter.hpp"
#include "sim/match/call_log.hpp"
#include "sim/match/room_status.hpp"

// Texts that several panels share.

namespace sandtable::app {

/// "Red · claude".
[[nodiscard]] std::string army_title(const match::RoomStatus& status, Seat seat);
/// Draws each player's emblem and name along `line`. Returns the names, each after a comma.
std::string draw_players(const ui::Painter& painter, Rect line, const match::RoomStatus& status);
/// "Red", or "Red and blue".
[[nodiscard]] std::string colours_text(std::span<const Seat> seats);
/// Draws the emblem of each member of the seat's team, and cuts their space off the left of `line`.
void draw_team_emblems(const ui::Painter& painter, Rect& line, const Teams& teams, Seat seat, float size);
/// Whether the winners are one team, and do not merely share the win.
[[nodiscard]] bool is_one_team(const Teams& teams, std::span<const Seat> winners);
/// "Red won", and its colour. There must be a result.
[[nodiscard]] std::pair<std::string, Colour> outcome_of(const match::RoomStatus& status);
/// "Turn", or "Tick" in a turn-based game.
[[nodiscard]] std::string_view turn_word(const match::RoomStatus& status);
/// The turn of a turn-based game that is being played at that time.
[[nodiscard]] int turn_at(const match::RoomStatus& status, Ticks time);
/// "01:20", or "tick 7".
[[nodiscard]] std::string moment_text(const match::RoomStatus& status, Ticks time);
/// "1:30". A part of a second counts as a whole one, as in a countdown.
[[nodiscard]] std::string short_time_text(Ticks time);
/// "01:20", or "25 ticks".
[[nodiscard]] std::string length_text(const match::RoomStatus& status);
/// "23 calls, 1 refused".
[[nodiscard]] std::string call_count_text(const match::CallLog::Contents& log);
/// "In end_turn · thought 6 s", or "4 s since end_turn". In a replay, "end_turn at 01:20".
[[nodiscard]] std::string agent_activity(const match::CallLog::Contents& log, const MatchPresenter& presenter);
/// The name of a replay's map.
[[nodiscard]] std::string map_title(const replay::ReplayHeader& header);
/// "25 Dec 2026, 17:42", in local time.
[[nodiscard]] std::string date_text(std::int64_t seconds_since_1970);
/// A name of the protocol, such as `turn_ended`, as plain words.
[[nodiscard]] std::string in_words(std::string_view name);
/// The players who have yet to deploy or to end the turn: "Red and Blue".
[[nodiscard]] std::string awaited_players(const match::RoomStatus& status);
}  // namespace sandtable::app
