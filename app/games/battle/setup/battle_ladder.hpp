#pragma once

#include "app/session/bot_ladder.hpp"

namespace sandtable::app {

[[nodiscard]] BotLadder battle_ladder();

}  // namespace sandtable::app
