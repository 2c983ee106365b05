#pragma once

#include "sim/core/json/json.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// The ground, the rules and the frames, as `assets/page/battle` reads them. A larger battle gets fewer frames a
/// second.
[[nodiscard]] Json battle_page_data(replay::Playback& playback);

}  // namespace sandtable::app
