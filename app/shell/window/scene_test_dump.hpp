#pragma once

#include "app/shell/match_controller.hpp"

namespace sandtable::app {

/// Records what the field shows in the test dump.
void record_scene_facts(const MatchController& controller);

}  // namespace sandtable::app
