#include "app/games/battle/editor/map_objects.hpp"

#include <algorithm>

namespace sandtable::app {
namespace {

template <class AnyMap>
auto* size_member(AnyMap& map, MapObject object) {
    using enum MapObject::Kind;
    auto& terrain = map.terrain;
    if (object.kind == hill) return &terrain.hills[object.index].area.radius;
    if (object.kind == wood) return &terrain.woods[object.index].circle.radius;
    if (object.kind == ford) return &terrain.rivers[object.index].fords[object.part].width;
    return object.kind == regiment ? nullptr : &terrain.rivers[object.index].width;
}

Point mean_of(const std::vector<Point>& points) {
    Point sum;
    for (const Point point : points) sum += point;
    const auto count = static_cast<int>(points.size());
    return {sum.x / count, sum.y / count};
}

bool is_mirror_of(const battle::Map& map, MapObject object, MapObject other, content::SeatRotation rotation) {
    if (other.kind != object.kind || other == object) return false;
    if (object.kind == MapObject::Kind::river)
        return content::coincide(rotation(map.terrain.rivers[object.index]), map.terrain.rivers[other.index]);
    if (object.kind == MapObject::Kind::regiment && other.index != (object.index + rotation.steps) % rotation.seats)
        return false;
    const auto here = position_of(map, object);
    const auto there = position_of(map, other);
    return here && there && content::coincide(rotation(*here), *there);
}

}  // namespace

std::vector<MapObject> objects_of(const battle::Map& map) {
    using enum MapObject::Kind;
    std::vector<MapObject> objects;
    objects.reserve(map.terrain.hills.size() + map.terrain.woods.size());
    for (std::size_t index = 0; index < map.terrain.hills.size(); ++index) objects.push_back({hill, index});
    for (std::size_t index = 0; index < map.terrain.woods.size(); ++index) objects.push_back({wood, index});
    for (std::size_t index = 0; const battle::River& each_river : map.terrain.rivers) {
        objects.push_back({river, index});
        for (std::size_t part = 0; part < each_river.points.size(); ++part) objects.push_back({bend, index, part});
        for (std::size_t part = 0; part < each_river.fords.size(); ++part) objects.push_back({ford, index, part});
        ++index;
    }
    for (std::size_t index = 0; index < map.armies.size(); ++index) {
        for (std::size_t part = 0; part < map.armies[index].regiments.size(); ++part) {
            if (!map.armies[index].regiments[part].is_lost()) objects.push_back({regiment, index, part});
        }
    }
    return objects;
}

std::optional<Point> position_of(const battle::Map& map, MapObject object) {
    const battle::Terrain& terrain = map.terrain;
    switch (object.kind) {
        case MapObject::Kind::hill: return terrain.hills[object.index].area.centre;
        case MapObject::Kind::wood: return terrain.woods[object.index].centre();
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
    const Length* size = size_member(map, object);
    return size == nullptr ? 0_m : *size;
}

content::SizeRange size_range_of(MapObject object) {
    if (object.kind == MapObject::Kind::ford) return content::ford_widths;
    return object.is_part_of_river() ? content::river_widths : content::feature_radii;
}

std::string title_of(const battle::Map& map, MapObject object) {
    if (object.kind == MapObject::Kind::regiment) return object.regiment().text();
    if (object.kind != MapObject::Kind::ford)
        return std::array{"Hill", "Woods", "River", "Bend of a river"}[std::to_underlying(object.kind)];
    battle::FordIndex ford = object.part;
    for (std::size_t river = 0; river < object.index; ++river) ford += map.terrain.rivers[river].fords.size();
    return battle::ford_id(ford);
}

std::vector<MirroredObject> mirrored_objects_of(const battle::Map& map, MapObject object, std::size_t seats) {
    std::vector<MirroredObject> mirrored{{object, {0, seats}}};
    const std::vector<MapObject> all = objects_of(map);
    for (std::size_t steps = 1; steps < seats; ++steps) {
        const content::SeatRotation rotation{steps, seats};
        const auto found = std::ranges::find_if(all, [&](MapObject other) {
            return is_mirror_of(map, object, other, rotation) &&
                   std::ranges::count(mirrored, other, &MirroredObject::object) == 0;
        });
        if (found != all.end()) mirrored.push_back({*found, rotation});
    }
    return mirrored;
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
    for (const MapObject object : objects_of(map)) {
        if (object.kind != MapObject::Kind::hill && object.kind != MapObject::Kind::wood) continue;
        const Length radius = size_of(map, object);
        if (within(position_of(map, object).value_or(Point{}), place, radius) &&
            (!smallest || radius <= size_of(map, *smallest)))
            smallest = object;
    }
    return smallest;
}

}  // namespace sandtable::app
