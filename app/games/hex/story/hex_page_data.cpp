#include "app/games/hex/story/hex_page_data.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::app {

Json hex_page_data(replay::Playback& /*playback*/) {
    return {};
}

}  // namespace sandtable::app
