#include "app/games/hex/audio/hex_sounds.hpp"

namespace sandtable::app {

std::unique_ptr<GameSounds> make_hex_sounds() {
    return std::make_unique<GameSounds>();
}

}  // namespace sandtable::app
