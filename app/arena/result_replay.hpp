#pragma once

#include "app/session/session.hpp"
#include "sim/arena/game_result.hpp"

namespace sandtable::app {

/// The replay that a match kept, or else one made by playing it again from its seed.
[[nodiscard]] Result<replay::Playback> replay_of(const arena::GameResult& result, Session& session);

}  // namespace sandtable::app
