#pragma once

#include "app/session/bot_ladder.hpp"

namespace sandtable::app {

[[nodiscard]] BotLadder hex_ladder();

}  // namespace sandtable::app
