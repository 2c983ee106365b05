#pragma once

#include <cstdint>
#include <vector>

#include "app/games/battle/editor/map_objects.hpp"

namespace sandtable::app {

/// A point on a map object that the user can drag to move, resize or turn the object, or to add a point to it.
struct DragHandle {
    enum class Kind : std::uint8_t { position, size, facing, new_point };
    Kind kind = Kind::position;
    MapObject object;
    Point point;
};

/// The handles that are shown while `object` is selected. `pose` is the object's position and facing.
[[nodiscard]] std::vector<DragHandle> drag_handles_of(const battle::Map& map, MapObject object, const Pose& pose);

}  // namespace sandtable::app
