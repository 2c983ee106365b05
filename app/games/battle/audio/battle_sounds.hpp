#pragma once

#include <memory>

#include "app/audio/game_sounds.hpp"

namespace sandtable::app {

[[nodiscard]] std::unique_ptr<GameSounds> make_battle_sounds();

}  // namespace sandtable::app
