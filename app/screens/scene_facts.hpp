#pragma once

#include "app/table/desk.hpp"

namespace sandtable::app {

/// Tells the probe what the field shows.
void note_scene_facts(const Desk& desk);

}  // namespace sandtable::app
