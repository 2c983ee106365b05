#include "app/games/battle/story/battle_page_data.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::app {

Json battle_page_data(replay::Playback& /*playback*/) {
    return {};
}

}  // namespace sandtable::app
