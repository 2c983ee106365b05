#include "app/games/battle/editor/map_objects.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable::app {
namespace {

template <class AnyTerrain>
auto& area_member(AnyTerrain& terrain, MapObject object) {
    using enum MapObject::Kind;
    if (object.kind == stakes) return terrain.stakes[object.index].area;
    if (object.kind == wood) return terrain.woods[object.index];
    return (object.kind == marsh ? terrain.marshes : terrain.rocks)[object.index];
}

template <class AnyMap>
auto* size_member(AnyMap& map, MapObject object) {
    using enum MapObject::Kind;
    auto& terrain = map.terrain;
    if (object.kind == hill) return &terrain.hills[object.index].area.radius;
    if (object.is_area()) return is_polygon(map, object) ? nullptr : &area_of(terrain, object).circle.radius;
    if (object.kind == goal)
        return map.goals[object.index].has_place() ? &map.goals[object.index].place.radius : nullptr;
    if (object.kind == ford) return &terrain.rivers[object.index].fords[object.part].width;
    return object.kind == regiment ? nullptr : &terrain.rivers[object.index].width;
}

/// The limit of `MapObject::index` for that kind.
std::size_t count_of_kind(const battle::Map& map, MapObject::Kind kind) {
    switch (kind) {
        case MapObject::Kind::hill: return map.terrain.hills.size();
        case MapObject::Kind::wood: return map.terrain.woods.size();
        case MapObject::Kind::marsh: return map.terrain.marshes.size();
        case MapObject::Kind::rocks: return map.terrain.rocks.size();
        case MapObject::Kind::stakes: return map.terrain.stakes.size();
        case MapObject::Kind::regiment: return map.armies.size();
        case MapObject::Kind::goal: return map.goals.size();
        default: return map.terrain.rivers.size();
    }
}

/// The limit of `MapObject::part` for objects with that kind and index.
std::size_t count_of_parts(const battle::Map& map, MapObject object) {
    if (object.is_area()) return 1 + area_of(map.terrain, object).points.size();
    if (object.kind == MapObject::Kind::bend) return map.terrain.rivers[object.index].points.size();
    if (object.kind == MapObject::Kind::ford) return map.terrain.rivers[object.index].fords.size();
    return object.kind == MapObject::Kind::regiment ? map.armies[object.index].regiments.size() : 1;
}

Point mean_of(const std::vector<Point>& points) {
    Point sum;
    for (const Point point : points) sum += point;
    const auto count = static_cast<int>(points.size());
    return {sum.x / count, sum.y / count};
}

}  // namespace

MapObjects objects_of(const battle::Map& map) {
    using enum MapObject::Kind;
    MapObjects objects;
    const auto add_parts = [&](MapObject object) {
        for (; object.part < count_of_parts(map, object); ++object.part) {
            if (has_object(map, object)) objects.push_back(object);
        }
    };
    for (const MapObject::Kind kind : {hill, wood, marsh, rocks, stakes, river, regiment, goal}) {
        for (std::size_t index = 0; index < count_of_kind(map, kind); ++index) {
            add_parts({kind, index});
            if (kind != river) continue;
            add_parts({bend, index});
            add_parts({ford, index});
        }
    }
    return objects;
}

MapObjects whole_objects_of(const battle::Map& map) {
    MapObjects objects = objects_of(map);
    std::erase_if(objects, [](MapObject object) { return object != object.whole(); });
    return objects;
}

bool has_object(const battle::Map& map, MapObject object) {
    if (object.index >= count_of_kind(map, object.kind) || object.part >= count_of_parts(map, object)) return false;
    return object.kind != MapObject::Kind::regiment || !map.armies[object.index].regiments[object.part].is_lost();
}

battle::Area& area_of(battle::Terrain& terrain, MapObject object) {
    return area_member(terrain, object);
}

const battle::Area& area_of(const battle::Terrain& terrain, MapObject object) {
    return area_member(terrain, object);
}

bool is_polygon(const battle::Map& map, MapObject object) {
    return object.is_area() && area_of(map.terrain, object).is_polygon();
}

std::optional<Point> position_of(const battle::Map& map, MapObject object) {
    const battle::Terrain& terrain = map.terrain;
    switch (object.kind) {
        case MapObject::Kind::hill: return terrain.hills[object.index].area.centre;
        case MapObject::Kind::wood:
        case MapObject::Kind::marsh:
        case MapObject::Kind::rocks:
        case MapObject::Kind::stakes:
            return object.is_corner() ? area_of(terrain, object).points[object.part - 1]
                                      : area_of(terrain, object).centre();
        case MapObject::Kind::goal:
            return map.goals[object.index].has_place() ? std::optional(map.goals[object.index].place.centre)
                                                       : std::nullopt;
        case MapObject::Kind::river: return mean_of(terrain.rivers[object.index].points);
        case MapObject::Kind::bend: return terrain.rivers[object.index].points[object.part];
        case MapObject::Kind::ford: return terrain.rivers[object.index].fords[object.part].position;
        case MapObject::Kind::regiment: return map.armies[object.index].regiments[object.part].position;
    }
    std::unreachable();
}

Length* size_of(battle::Map& map, MapObject object) {
    return size_member(map, object);
}

Length size_of(const battle::Map& map, MapObject object) {
    if (is_polygon(map, object)) return area_of(map.terrain, object).bounding_circle().radius;
    const Length* size = size_member(map, object);
    return size == nullptr ? 0_m : *size;
}

content::SizeRange size_range_of(MapObject object) {
    if (object.kind == MapObject::Kind::goal) return {1_m, battle::field_half_size};
    if (object.kind == MapObject::Kind::ford) return content::ford_widths;
    return object.is_part_of_river() ? content::river_widths : content::feature_radii;
}

std::string title_of(const battle::Map& map, MapObject object) {
    if (object.kind == MapObject::Kind::regiment) return object.regiment().text();
    if (object.kind == MapObject::Kind::goal) return fmt::format("Goal: {}", name_of(map.goals[object.index].kind));
    if (object.kind != MapObject::Kind::ford) {
        constexpr std::array titles{"Hill", "Woods", "Marsh", "Rocks", "Stakes", "River", "Bend of a river"};
        const std::string title = titles[std::to_underlying(object.kind)];
        return object.is_corner() ? fmt::format("{}, corner {}", title, object.part) : title;
    }
    battle::FordIndex ford = object.part;
    for (std::size_t river = 0; river < object.index; ++river) ford += map.terrain.rivers[river].fords.size();
    return battle::ford_id(ford);
}

RiverPoint nearest_river_point(const battle::Terrain& terrain, std::size_t river, Point place) {
    const std::vector<Point>& points = terrain.rivers[river].points;
    RiverPoint nearest{river, 0, points.front()};
    for (std::size_t segment = 0; segment + 1 < points.size(); ++segment) {
        const Point closest = nearest_point({points[segment], points[segment + 1]}, place);
        if (distance_squared(closest, place) < distance_squared(nearest.point, place))
            nearest = {river, segment, closest};
    }
    return nearest;
}

std::optional<RiverPoint> river_at(const battle::Terrain& terrain, Point place, Length margin) {
    std::optional<RiverPoint> nearest;
    for (std::size_t river = 0; river < terrain.rivers.size(); ++river) {
        const RiverPoint on_river = nearest_river_point(terrain, river, place);
        const bool is_nearer =
            !nearest || distance_squared(on_river.point, place) < distance_squared(nearest->point, place);
        if (is_nearer && within(on_river.point, place, terrain.rivers[river].width / 2 + margin)) nearest = on_river;
    }
    return nearest;
}

std::optional<MapObject> feature_at(const battle::Map& map, Point place) {
    if (const auto on_river = river_at(map.terrain, place, 1_m)) {
        const std::vector<battle::Ford>& fords = map.terrain.rivers[on_river->river].fords;
        for (std::size_t part = 0; part < fords.size(); ++part) {
            if (within(fords[part].position, on_river->point, fords[part].width / 2))
                return MapObject{MapObject::Kind::ford, on_river->river, part};
        }
        return MapObject{MapObject::Kind::river, on_river->river};
    }
    std::optional<MapObject> smallest;
    for (const MapObject object : whole_objects_of(map)) {
        const auto centre = position_of(map, object);
        if (!centre || object.kind == MapObject::Kind::river || object.kind == MapObject::Kind::regiment) continue;
        const Length radius = size_of(map, object);
        const bool covers =
            object.is_area() ? area_of(map.terrain, object).covers(place) : within(*centre, place, radius);
        if (covers && (!smallest || radius <= size_of(map, *smallest))) smallest = object;
    }
    return smallest;
}

}  // namespace sandtable::app
