#include "app/games/battle/story/battle_chances.hpp"

#include "app/games/battle/scene/battle_chance_model.hpp"

namespace sandtable::app {

WinChances battle_win_chances(const match::PlayerSnapshot& snapshot) {
    return battle_chances(*snapshot.view_as<battle::View>());
}

}  // namespace sandtable::app
