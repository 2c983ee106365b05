#pragma once

#include "app/session/session.hpp"
#include "sim/arena/game_result.hpp"

namespace sandtable::app {

/// Plays a match of bots again from its seed. Refused unless the rules, the map and the outcome are the same.
[[nodiscard]] Result<replay::Playback> replay_from_seed(const arena::GameResult& result, GameList games,
                                                        const MatchFactories& factories);
/// The match's saved replay. If it has none, the match is played again from its seed to make one.
[[nodiscard]] Result<replay::Playback> replay_of(const arena::GameResult& result, Session& session);

}  // namespace sandtable::app
