#pragma once

#include <functional>

#include "app/story/match_report.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

// The parts of a report that are the same for every game.

/// Plays through the replay once, and shows `visit` the spectator's snapshot of each moment. Returns a report with the
/// winners, the chances, the teams' names and a note of any damage to the file.
[[nodiscard]] MatchReport outline_report(replay::Playback& playback,
                                         WinChances (*win_chances)(const match::PlayerSnapshot&),
                                         const std::function<void(const match::PlayerSnapshot&)>& visit);

/// "Claude wins", "A draw", or "Unfinished".
[[nodiscard]] std::string result_title(const match::RoomStatus& status);
/// A sentence on how the match ended. `how` is the game's account of its result, such as "the last army standing".
[[nodiscard]] std::string verdict_text(const match::RoomStatus& status, std::string_view how);

/// Gives a point whose order has no reason the plan that its seat had stated by the time of the order.
void add_stated_plan(TurningPoint& point, const replay::Replay& replay);

}  // namespace sandtable::app
