#include "app/games/battle/audio/battle_sounds.hpp"

namespace sandtable::app {

std::unique_ptr<GameSounds> make_battle_sounds() {
    return std::make_unique<GameSounds>();
}

}  // namespace sandtable::app
