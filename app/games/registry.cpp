#include "app/games/registry.hpp"

#include "app/games/battle/battle_module.hpp"
#include "app/games/hex/hex_module.hpp"

namespace sandtable::app {

GameModules game_modules() {
    static const std::array modules{battle_module(), hex_module()};
    return modules;
}

GameList game_list() {
    static const std::vector<GameInfo> games = [] {
        std::vector<GameInfo> infos;
        for (const GameModule& game : game_modules()) infos.push_back(game.info);
        return infos;
    }();
    return games;
}

}  // namespace sandtable::app
