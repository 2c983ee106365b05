#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "app/games/battle/editor/drag_handles.hpp"
#include "app/games/battle/editor/map_edit.hpp"

namespace sandtable::app {

/// One drag of a handle, from the press to the release.
class ObjectDrag {
public:
    /// A position of the pointer, in the window and on the ground.
    struct Pointer {
        glm::vec2 pixel;
        Point ground;
    };

    /// `before` holds the map as it was at the press, and `centre` is where the handle's object stood in it.
    ObjectDrag(const DragHandle& handle, MapEdit before, Point centre, const Pointer& start);

    /// Moves all the objects with the handle. `positions` is where each stood at the press.
    void set_group(MapObjects objects, std::vector<Point> positions);

    [[nodiscard]] bool has_moved() const { return has_moved_; }
    [[nodiscard]] MapObject object() const { return handle_.object; }
    /// The map with the handle dragged to `pointer`. Empty until the pointer has moved too far for a click. Every call
    /// starts again from the original map, so that rounding errors do not add up.
    [[nodiscard]] std::optional<battle::Map> move_to(const Pointer& pointer);

private:
    [[nodiscard]] Point snapped(Point position) const;

    DragHandle handle_;
    MapEdit before_;
    Point centre_;
    Pointer start_;
    MapObjects group_;
    std::vector<Point> group_positions_;
    bool has_moved_ = false;
};

}  // namespace sandtable::app
