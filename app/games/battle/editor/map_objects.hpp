#pragma once

#include <string>
#include <vector>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/model/map.hpp"

namespace sandtable::app {

/// Identifies something on a map that can be selected: a terrain feature or a part of one, a regiment, or a goal.
struct MapObject {
    /// Objects are erased in the reverse of this order, so a kind comes after those that it refers to.
    enum class Kind : std::uint8_t { hill, wood, marsh, rocks, stakes, river, bend, ford, regiment, goal };

    Kind kind = Kind::hill;
    /// The index of the feature, army or goal.
    std::size_t index = 0;
    /// The index of the point or ford in its river, or of the regiment in its army. A polygon's corners count from 1,
    /// and 0 is the whole polygon.
    std::size_t part = 0;

    /// Whether it is a circle or a polygon of woods, marsh, rocks or stakes, or a corner of one.
    [[nodiscard]] bool is_area() const { return kind >= Kind::wood && kind <= Kind::stakes; }
    [[nodiscard]] bool is_corner() const { return is_area() && part > 0; }
    [[nodiscard]] bool has_facing() const { return kind == Kind::regiment || kind == Kind::stakes; }
    /// The polygon of a corner, or the river of a bend or a ford. Otherwise the object itself.
    [[nodiscard]] MapObject whole() const {
        if (is_part_of_river()) return {Kind::river, index};
        return is_area() ? MapObject{kind, index} : *this;
    }
    [[nodiscard]] bool is_part_of_river() const {
        return kind == Kind::river || kind == Kind::bend || kind == Kind::ford;
    }
    [[nodiscard]] battle::RegimentId regiment() const { return {Seat{index}, static_cast<int>(part) + 1}; }
    [[nodiscard]] static MapObject of(battle::RegimentId id) {
        return {Kind::regiment, id.seat.index, static_cast<std::size_t>(id.number - 1)};
    }

    friend auto operator<=>(const MapObject&, const MapObject&) = default;
};

using MapObjects = std::vector<MapObject>;

/// Every object on the map, except regiments that start destroyed.
[[nodiscard]] MapObjects objects_of(const battle::Map& map);
/// The same without corners, bends and fords.
[[nodiscard]] MapObjects whole_objects_of(const battle::Map& map);
/// Whether `objects_of` would list it.
[[nodiscard]] bool has_object(const battle::Map& map, MapObject object);
/// The object must be an area, or a corner of one.
[[nodiscard]] battle::Area& area_of(battle::Terrain& terrain, MapObject object);
[[nodiscard]] const battle::Area& area_of(const battle::Terrain& terrain, MapObject object);
[[nodiscard]] bool is_polygon(const battle::Map& map, MapObject object);

/// For a river, the mean of its points. Empty for a regiment that its player deploys, and for a goal with no place.
[[nodiscard]] std::optional<Point> position_of(const battle::Map& map, MapObject object);
/// The object's radius or width. A bend has its river's width. Null for a regiment or a polygon.
[[nodiscard]] Length* size_of(battle::Map& map, MapObject object);
/// The same, but a polygon's size is the radius of the circle round it.
[[nodiscard]] Length size_of(const battle::Map& map, MapObject object);
[[nodiscard]] content::SizeRange size_range_of(MapObject object);
/// The name shown to the user: "Hill", "ford-2", "red-3".
[[nodiscard]] std::string title_of(const battle::Map& map, MapObject object);

/// A point on a river's centre line.
struct RiverPoint {
    std::size_t river = 0;
    /// `point` lies between the river's points `segment` and `segment + 1`.
    std::size_t segment = 0;
    Point point;
};
[[nodiscard]] RiverPoint nearest_river_point(const battle::Terrain& terrain, std::size_t river, Point place);
/// The nearest point on any river's centre line. Empty unless `place` is in the water or within `margin` of it.
[[nodiscard]] std::optional<RiverPoint> river_at(const battle::Terrain& terrain, Point place, Length margin);

/// The smallest feature or goal that covers the place. Ignores corners, bends and regiments.
[[nodiscard]] std::optional<MapObject> feature_at(const battle::Map& map, Point place);

}  // namespace sandtable::app
