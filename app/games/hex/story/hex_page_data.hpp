#pragma once

#include "sim/core/json/json.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

[[nodiscard]] Json hex_page_data(replay::Playback& playback);

}  // namespace sandtable::app
