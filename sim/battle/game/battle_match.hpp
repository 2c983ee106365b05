#pragma once

#include <memory>
#include <vector>

#include "sim/battle/model/map.hpp"
#include "sim/match/match_setup.hpp"
#include "sim/replay/game_format.hpp"

namespace sandtable::battle {

/// Makes `setup` a regiment battle on `map`. Without a scenario, each seat fields the standard army.
[[nodiscard]] match::MatchSetup battle_match(match::MatchSetup setup, std::shared_ptr<const Rulebook> rules, Map map);

/// How to decode and resimulate the battle's replays.
[[nodiscard]] replay::GameFormat battle_format();

}  // namespace sandtable::battle
