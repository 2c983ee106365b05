#pragma once

#include "app/games/battle/story/report_words.hpp"

namespace sandtable::app {

/// A candidate for each rout, which tells what caused it and what followed.
[[nodiscard]] std::vector<TurningPointCandidate> rout_candidates(const FightLog& log, const BattleNames& names);

}  // namespace sandtable::app
