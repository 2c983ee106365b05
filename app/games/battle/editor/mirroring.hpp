#pragma once

#include <optional>
#include <vector>

#include "app/games/battle/editor/map_objects.hpp"
#include "sim/battle/content/map_symmetry.hpp"

namespace sandtable::app {

/// An object's counterpart for another seat, and the rotation of the map that leads to it.
struct MirroredObject {
    MapObject object;
    content::SeatRotation rotation;
};

/// The object itself, followed by its counterparts on a map for `seats` seats. With 1 seat there are none.
[[nodiscard]] std::vector<MirroredObject> mirrored_objects_of(const battle::Map& map, MapObject object,
                                                              std::size_t seats);
/// The object's counterpart after one rotation, which is itself if it is symmetric. Empty if it has none.
[[nodiscard]] std::optional<MapObject> counterpart_of(const battle::Map& map, MapObject object,
                                                      content::SeatRotation rotation);
/// The same goal for the seat that the rotation leads to. Empty if the goal's regiment has no counterpart.
[[nodiscard]] std::optional<battle::Goal> rotated_goal(const battle::Map& map, battle::Goal goal,
                                                       content::SeatRotation rotation);
[[nodiscard]] Seat rotated_seat(Seat seat, content::SeatRotation rotation);

/// For a regiment's copy: shifts and turns its sightings with it, and gives each to the matching seat.
void move_sightings(battle::RegimentSpec& spec, Point shift, content::SeatRotation rotation);

}  // namespace sandtable::app
