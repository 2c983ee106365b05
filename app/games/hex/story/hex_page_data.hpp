#pragma once

#include "sim/core/json/json.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// The board after each tick, as `assets/page/hexwar` reads it.
[[nodiscard]] Json hex_page_data(replay::Playback& playback);

}  // namespace sandtable::app
