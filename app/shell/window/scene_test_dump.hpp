#pragma once

#include "app/shell/match_controller.hpp"

namespace sandtable::app {

/// Tells the probe what the field shows.
void record_scene_facts(const MatchController& controller);

}  // namespace sandtable::app
