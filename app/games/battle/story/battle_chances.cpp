#include "app/games/battle/story/battle_chances.hpp"

namespace sandtable::app {

WinChances battle_win_chances(const match::PlayerSnapshot& /*snapshot*/) {
    return {};
}

}  // namespace sandtable::app
