#include "app/games/battle/editor/drag_handles.hpp"

namespace sandtable::app {
namespace {

constexpr Length facing_handle_distance = 7_m;

std::vector<DragHandle> river_handles(const battle::Map& map, std::size_t river) {
    std::vector<DragHandle> handles;
    const std::vector<Point>& points = map.terrain.rivers[river].points;
    for (std::size_t part = 0; part < points.size(); ++part) {
        handles.push_back({DragHandle::Kind::position, {MapObject::Kind::bend, river, part}, points[part]});
        if (part + 1 == points.size() || within(points[part], points[part + 1], 8_m)) continue;
        const Point midpoint = point_along({points[part], points[part + 1]}, 1, 2);
        handles.push_back({DragHandle::Kind::new_bend, {MapObject::Kind::river, river}, midpoint});
    }
    return handles;
}

std::vector<DragHandle> ford_handles(const battle::Map& map, MapObject ford, Point centre) {
    const std::vector<Point>& points = map.terrain.rivers[ford.index].points;
    const std::size_t segment = nearest_river_point(map.terrain, ford.index, centre).segment;
    const Point half = direction_to(points[segment], points[segment + 1]) * (size_of(map, ford) / 2);
    return {{DragHandle::Kind::size, ford, centre + half}, {DragHandle::Kind::size, ford, centre - half}};
}

}  // namespace

std::vector<DragHandle> drag_handles_of(const battle::Map& map, MapObject object, const Pose& pose) {
    if (object.kind == MapObject::Kind::regiment)
        return {{DragHandle::Kind::facing, object, pose.position + direction_of(pose.facing) * facing_handle_distance}};
    if (object.kind == MapObject::Kind::ford) return ford_handles(map, object, pose.position);
    if (object.is_part_of_river()) return river_handles(map, object.index);
    std::vector<DragHandle> handles;
    for (int degrees = 0; degrees < 360; degrees += 90) {
        const Point offset = direction_of(Angle{} + delta_degrees(degrees)) * size_of(map, object);
        handles.push_back({DragHandle::Kind::size, object, pose.position + offset});
    }
    return handles;
}

}  // namespace sandtable::app
