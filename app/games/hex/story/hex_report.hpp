#pragma once

#include "app/session/game_info.hpp"
#include "app/story/match_report.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

[[nodiscard]] MatchReport hex_report(replay::Playback& playback, const GameInfo& game);

}  // namespace sandtable::app
