#include "app/games/battle/editor/area_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/games/battle/editor/snapping.hpp"
#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {
namespace {

auto edge_indices(const battle::Area& polygon) {
    std::vector<std::size_t> indices(polygon.points.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

}  // namespace

battle::Area polygon_from(const Circle& circle) {
    battle::Area polygon;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        const Point corner = circle.centre + direction_of(Angle{} + delta_degrees(degrees)) * circle.radius;
        polygon.points.push_back(circle.radius < 3_m ? corner : snap_to_half_metres(corner));
    }
    return polygon;
}

void scale_polygon(battle::Area& polygon, Length radius) {
    const Circle bounds = polygon.bounding_circle();
    for (Point& point : polygon.points) {
        const Point offset = point - bounds.centre;
        point = bounds.centre + Point{scaled(offset.x, radius.count, bounds.radius.count),
                                      scaled(offset.y, radius.count, bounds.radius.count)};
    }
}

void insert_corner(battle::Area& polygon, Point place) {
    const std::size_t edge = std::ranges::min(
        edge_indices(polygon), {}, [&](std::size_t index) { return distance_squared(polygon.edge(index), place); });
    polygon.points.insert(polygon.points.begin() + static_cast<std::ptrdiff_t>(edge + 1), place);
}

Angle default_stakes_facing(const battle::Area& area) {
    const Point centre = area.centre();
    // Most battles are fought between south and north.
    if (!area.is_polygon()) return Angle::from_degrees(centre.y > 0_m ? 270 : 90);
    const Segment longest = area.edge(std::ranges::max(edge_indices(area), {}, [&](std::size_t index) {
        return distance_squared(area.edge(index).from, area.edge(index).to);
    }));
    const bool middle_is_on_left = cross(longest.to - longest.from, Point{} - centre) >= 0;
    const Angle across = bearing(longest.from, longest.to) + delta_degrees(middle_is_on_left ? 90 : -90);
    return Angle::from_degrees(std::round(across.degrees() / 5) * 5);
}

battle::Terrain terrain_with_area(MapObject::Kind kind, const battle::Area& area) {
    if (kind == MapObject::Kind::wood) return {.woods = {area}};
    if (kind == MapObject::Kind::marsh) return {.marshes = {area}};
    if (kind == MapObject::Kind::rocks) return {.rocks = {area}};
    return {.stakes = {{area, default_stakes_facing(area)}}};
}

battle::Terrain moved_terrain(battle::Terrain terrain, Point shift) {
    for (battle::Hill& hill : terrain.hills) hill.area.centre += shift;
    for (std::vector<battle::Area>* areas : {&terrain.woods, &terrain.marshes, &terrain.rocks}) {
        for (battle::Area& area : *areas) area = area.moved_by(shift);
    }
    for (battle::Stakes& stakes : terrain.stakes) stakes.area = stakes.area.moved_by(shift);
    for (battle::River& river : terrain.rivers) move_river(river, shift);
    return terrain;
}

void move_river(battle::River& river, Point shift) {
    for (Point& point : river.points) point += shift;
    for (battle::Ford& ford : river.fords) ford.position += shift;
}

std::vector<Point> extreme_points_of(const battle::Map& map, MapObject object) {
    const auto centre = position_of(map, object);
    if (!centre || object.kind == MapObject::Kind::regiment) return {};
    std::vector<Point> points;
    if (object.is_part_of_river()) {
        points = map.terrain.rivers[object.index].points;
    } else {
        points =
            (is_polygon(map, object) ? area_of(map.terrain, object) : polygon_from({*centre, size_of(map, object)}))
                .points;
    }
    for (Point& point : points) point = battle::clamped(point, battle::field_half_size);
    return points;
}

}  // namespace sandtable::app
