#pragma once

#include <optional>
#include <stop_token>

#include "sim/battle/playtest/game_record.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::playtest {

/// Plays a battle of bots on this thread, and measures it. Empty if it was stopped before its end.
[[nodiscard]] Result<std::optional<GameRecord>> play_recorded_game(const match::MatchSetup& setup,
                                                                   const std::stop_token& stop = {});

}  // namespace sandtable::playtest
