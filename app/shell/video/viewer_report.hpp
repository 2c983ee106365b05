#pragma once

#include "app/session/game_info.hpp"
#include "app/story/match_report.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// The match's report for a spectator. For a seat it has only the public result, and as turning points the headlines
/// that the seat had, since the real report tells what the fog hid.
[[nodiscard]] MatchReport report_for_viewer(replay::Playback& playback, const GameInfo& game, Viewer viewer);

}  // namespace sandtable::app
