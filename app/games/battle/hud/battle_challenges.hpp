#pragma once

#include "app/session/session.hpp"
#include "app/shell/challenges/challenge_entry.hpp"

namespace sandtable::app {

/// The battle's `GameModule::list_challenges`.
[[nodiscard]] std::vector<ChallengeEntry> list_battle_challenges(const Session& session);

}  // namespace sandtable::app
