#pragma once

#include "app/session/session.hpp"
#include "sim/arena/game_result.hpp"

namespace sandtable::app {

/// The match's saved replay. If it has none, the match is played again from its seed to make one.
[[nodiscard]] Result<replay::Playback> replay_of(const arena::GameResult& result, Session& session);

}  // namespace sandtable::app
