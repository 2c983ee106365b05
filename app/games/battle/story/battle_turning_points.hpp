#pragma once

#include "app/games/battle/story/report_words.hpp"

namespace sandtable::app {

/// Everything in a battle that could be a turning point: its routs, clashes, shooting, rallies, arrivals and goals.
[[nodiscard]] std::vector<TurningPointCandidate> battle_candidates(const FightLog& log, const BattleNames& names);

}  // namespace sandtable::app
