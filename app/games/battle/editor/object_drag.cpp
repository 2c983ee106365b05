#include "app/games/battle/editor/object_drag.hpp"

#include <cmath>
#include <utility>

#include <glm/geometric.hpp>

#include "app/games/battle/editor/snapping.hpp"
#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {
namespace {

/// If the pointer moves less than this, the press is a click.
constexpr float min_object_drag_pixels = 4;

}  // namespace

ObjectDrag::ObjectDrag(const DragHandle& handle, MapEdit before, Point centre, const Pointer& start)
    : handle_(handle), before_(std::move(before)), centre_(centre), start_(start) {}

void ObjectDrag::set_group(MapObjects objects, std::vector<Point> positions) {
    group_ = std::move(objects);
    group_positions_ = std::move(positions);
}

Point ObjectDrag::snapped(Point position) const {
    const MapObject dragged = handle_.object;
    // The pointer moves in half metres, so the points of a whole river or polygon stay snapped.
    if (dragged.kind == MapObject::Kind::river || (is_polygon(before_.map(), dragged) && !dragged.is_corner()))
        return position;
    const Point rounded = battle::clamped(snap_to_half_metres(position), battle::field_half_size);
    const bool is_river_end = dragged.kind == MapObject::Kind::bend &&
                              dragged.part % (before_.map().terrain.rivers[dragged.index].points.size() - 1) == 0;
    return is_river_end ? snap_to_field_edge(rounded) : rounded;
}

std::optional<battle::Map> ObjectDrag::move_to(const Pointer& pointer) {
    has_moved_ = has_moved_ || glm::distance(pointer.pixel, start_.pixel) >= min_object_drag_pixels;
    if (!has_moved_) return std::nullopt;
    MapEdit edit = before_;
    if (!group_.empty()) {
        edit.move_together(group_, group_positions_, pointer.ground - start_.ground);
    } else if (handle_.kind == DragHandle::Kind::size) {
        // A ford's size is its full width, and the others' is a radius.
        const int factor = object().kind == MapObject::Kind::ford ? 2 : 1;
        edit.resize(object(), snap_to_half_metres(distance(centre_, pointer.ground) * factor));
    } else if (handle_.kind == DragHandle::Kind::facing) {
        edit.turn(object(), Angle::from_degrees(std::round(bearing(centre_, pointer.ground).degrees() / 5) * 5));
    } else {
        edit.move(object(), snapped(handle_.point + (pointer.ground - start_.ground)));
    }
    return edit.result();
}

}  // namespace sandtable::app
