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
        handles.push_back({DragHandle::Kind::new_point, {MapObject::Kind::river, river}, midpoint});
    }
    return handles;
}

std::vector<DragHandle> polygon_handles(const battle::Area& polygon, MapObject object) {
    std::vector<DragHandle> handles;
    for (std::size_t index = 0; index < polygon.points.size(); ++index) {
        const Segment edge = polygon.edge(index);
        handles.push_back({DragHandle::Kind::position, {object.kind, object.index, index + 1}, edge.from});
        if (!within(edge.from, edge.to, 6_m))
            handles.push_back({DragHandle::Kind::new_point, object.whole(), point_along(edge, 1, 2)});
    }
    return handles;
}

std::vector<DragHandle> radius_handles(MapObject object, const Circle& circle) {
    std::vector<DragHandle> handles;
    for (int degrees = 0; degrees < 360; degrees += 90)
        handles.push_back({DragHandle::Kind::size, object,
                           circle.centre + direction_of(Angle{} + delta_degrees(degrees)) * circle.radius});
    return handles;
}

/// The handle lies beyond the stakes' front edge, clear of the handles on that edge.
DragHandle stakes_facing_handle(const battle::Stakes& stakes, MapObject object) {
    const auto [centre, radius] = stakes.area.bounding_circle();
    const Direction forward = direction_of(stakes.facing);
    const std::vector<Interval> inside = stakes.area.intervals_inside({centre, centre + forward * radius});
    return {DragHandle::Kind::facing, object.whole(),
            centre + forward * ((inside.empty() ? 0_m : inside.back().end) + facing_handle_distance)};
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
    if (!position_of(map, object)) return {};
    std::vector<DragHandle> handles = is_polygon(map, object)
                                          ? polygon_handles(area_of(map.terrain, object), object)
                                          : radius_handles(object, {pose.position, size_of(map, object)});
    if (object.kind == MapObject::Kind::stakes)
        handles.push_back(stakes_facing_handle(map.terrain.stakes[object.index], object));
    return handles;
}

}  // namespace sandtable::app
