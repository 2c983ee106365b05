#include "app/games/hex/story/hex_chances.hpp"

namespace sandtable::app {

WinChances hex_win_chances(const match::PlayerSnapshot& /*snapshot*/) {
    return {};
}

}  // namespace sandtable::app
