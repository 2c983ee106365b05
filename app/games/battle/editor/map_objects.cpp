#include "app/games/battle/editor/map_objects.hpp"

#include <algorithm>

namespace sandtable::app {
namespace {

template <class AnyMap>
auto* size_in(AnyMap& map, Piece piece) {
    using enum Piece::Kind;
    auto& terrain = map.terrain;
    if (piece.kind == hill) return &terrain.hills[piece.index].area.radius;
    if (piece.kind == wood) return &terrain.woods[piece.index].radius;
    if (piece.kind == ford) return &terrain.rivers[piece.index].fords[piece.part].width;
    return piece.kind == regiment ? nullptr : &terrain.rivers[piece.index].width;
}

Point mean_of(const std::vector<Point>& points) {
    Point sum;
    for (const Point point : points) sum += point;
    const auto count = static_cast<int>(points.size());
    return {sum.x / count, sum.y / count};
}

bool is_twin(const battle::Map& map, Piece piece, Piece other, content::Rotation rotation) {
    if (other.kind != piece.kind || other == piece) return false;
    if (piece.kind == Piece::Kind::river)
        return content::coincide(rotation(map.terrain.rivers[piece.index]), map.terrain.rivers[other.index]);
    if (piece.kind == Piece::Kind::regiment && other.index != (piece.index + rotation.steps) % rotation.seats)
        return false;
    const auto here = position_of(map, piece);
    const auto there = position_of(map, other);
    return here && there && content::coincide(rotation(*here), *there);
}

}  // namespace

std::vector<Piece> pieces_of(const battle::Map& map) {
    using enum Piece::Kind;
    std::vector<Piece> pieces;
    pieces.reserve(map.terrain.hills.size() + map.terrain.woods.size());
    for (std::size_t index = 0; index < map.terrain.hills.size(); ++index) pieces.push_back({hill, index});
    for (std::size_t index = 0; index < map.terrain.woods.size(); ++index) pieces.push_back({wood, index});
    for (std::size_t index = 0; const battle::River& water : map.terrain.rivers) {
        pieces.push_back({river, index});
        for (std::size_t part = 0; part < water.points.size(); ++part) pieces.push_back({bend, index, part});
        for (std::size_t part = 0; part < water.fords.size(); ++part) pieces.push_back({ford, index, part});
        ++index;
    }
    for (std::size_t index = 0; index < map.armies.size(); ++index) {
        for (std::size_t part = 0; part < map.armies[index].size(); ++part) {
            if (!map.armies[index][part].is_lost()) pieces.push_back({regiment, index, part});
        }
    }
    return pieces;
}

std::optional<Point> position_of(const battle::Map& map, Piece piece) {
    const battle::Terrain& terrain = map.terrain;
    switch (piece.kind) {
        case Piece::Kind::hill: return terrain.hills[piece.index].area.centre;
        case Piece::Kind::wood: return terrain.woods[piece.index].centre;
        case Piece::Kind::river: return mean_of(terrain.rivers[piece.index].points);
        case Piece::Kind::bend: return terrain.rivers[piece.index].points[piece.part];
        case Piece::Kind::ford: return terrain.rivers[piece.index].fords[piece.part].position;
        case Piece::Kind::regiment: return map.armies[piece.index][piece.part].position;
    }
    std::unreachable();
}

Length* size_of(battle::Map& map, Piece piece) {
    return size_in(map, piece);
}

Length size_of(const battle::Map& map, Piece piece) {
    const Length* size = size_in(map, piece);
    return size == nullptr ? 0_m : *size;
}

content::SizeRange size_range_of(Piece piece) {
    if (piece.kind == Piece::Kind::ford) return content::ford_widths;
    return piece.is_of_a_river() ? content::river_widths : content::feature_radii;
}

std::string title_of(const battle::Map& map, Piece piece) {
    if (piece.kind == Piece::Kind::regiment) return piece.regiment().text();
    if (piece.kind != Piece::Kind::ford)
        return std::array{"Hill", "Woods", "River", "Bend of a river"}[std::to_underlying(piece.kind)];
    battle::FordIndex ford = piece.part;
    for (std::size_t river = 0; river < piece.index; ++river) ford += map.terrain.rivers[river].fords.size();
    return battle::ford_id(ford);
}

std::vector<Twin> twins_of(const battle::Map& map, Piece piece, std::size_t seats) {
    std::vector<Twin> twins{{piece, {0, seats}}};
    const std::vector<Piece> all = pieces_of(map);
    for (std::size_t steps = 1; steps < seats; ++steps) {
        const content::Rotation rotation{steps, seats};
        const auto found = std::ranges::find_if(all, [&](Piece other) {
            return is_twin(map, piece, other, rotation) && std::ranges::count(twins, other, &Twin::piece) == 0;
        });
        if (found != all.end()) twins.push_back({*found, rotation});
    }
    return twins;
}

RiverSpot spot_on(const battle::Terrain& terrain, std::size_t river, Point place) {
    const std::vector<Point>& points = terrain.rivers[river].points;
    RiverSpot nearest{river, 0, points.front()};
    for (std::size_t reach = 0; reach + 1 < points.size(); ++reach) {
        const Point foot = nearest_point({points[reach], points[reach + 1]}, place);
        if (distance_squared(foot, place) < distance_squared(nearest.point, place)) nearest = {river, reach, foot};
    }
    return nearest;
}

std::optional<RiverSpot> river_at(const battle::Terrain& terrain, Point place, Length margin) {
    std::optional<RiverSpot> nearest;
    for (std::size_t river = 0; river < terrain.rivers.size(); ++river) {
        const RiverSpot spot = spot_on(terrain, river, place);
        const bool is_nearer =
            !nearest || distance_squared(spot.point, place) < distance_squared(nearest->point, place);
        if (is_nearer && within(spot.point, place, terrain.rivers[river].width / 2 + margin)) nearest = spot;
    }
    return nearest;
}

std::optional<Piece> feature_at(const battle::Map& map, Point place) {
    if (const auto spot = river_at(map.terrain, place, 1_m)) {
        const std::vector<battle::Ford>& fords = map.terrain.rivers[spot->river].fords;
        for (std::size_t part = 0; part < fords.size(); ++part) {
            if (within(fords[part].position, spot->point, fords[part].width / 2))
                return Piece{Piece::Kind::ford, spot->river, part};
        }
        return Piece{Piece::Kind::river, spot->river};
    }
    std::optional<Piece> smallest;
    for (const Piece piece : pieces_of(map)) {
        if (piece.kind != Piece::Kind::hill && piece.kind != Piece::Kind::wood) continue;
        const Length radius = size_of(map, piece);
        if (within(position_of(map, piece).value_or(Point{}), place, radius) &&
            (!smallest || radius <= size_of(map, *smallest)))
            smallest = piece;
    }
    return smallest;
}

}  // namespace sandtable::app
