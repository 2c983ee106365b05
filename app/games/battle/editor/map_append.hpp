#pragma once

#include "app/games/battle/editor/mirroring.hpp"

namespace sandtable::app {

/// Appends the features, and with more than one of `copies` their mirror images. Returns them without those images.
MapObjects append_terrain(battle::Map& map, const battle::Terrain& terrain, std::size_t copies);
/// Appends the regiments and goals of `other`, shifted and then rotated, and returns them. Their orders and goals are
/// renumbered to suit. `map` must have an army for each seat that gets a regiment.
MapObjects append_armies_and_goals(battle::Map& map, const battle::Map& other, Point shift,
                                   content::SeatRotation rotation);

}  // namespace sandtable::app
