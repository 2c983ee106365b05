#pragma once

#include <string>
#include <vector>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_symmetry.hpp"
#include "sim/battle/model/map.hpp"

namespace sandtable::app {

/// Identifies something on a map that can be selected: a terrain feature, a part of a river, or a regiment.
struct MapObject {
    enum class Kind : std::uint8_t { hill, wood, river, bend, ford, regiment };

    Kind kind = Kind::hill;
    /// The index of the hill, wood, river or army.
    std::size_t index = 0;
    /// The index of the point or ford in its river, or of the regiment in its army.
    std::size_t part = 0;

    [[nodiscard]] bool is_part_of_river() const {
        return kind == Kind::river || kind == Kind::bend || kind == Kind::ford;
    }
    [[nodiscard]] battle::RegimentId regiment() const { return {Seat{index}, static_cast<int>(part) + 1}; }
    [[nodiscard]] static MapObject of(battle::RegimentId id) {
        return {Kind::regiment, id.seat.index, static_cast<std::size_t>(id.number - 1)};
    }

    friend auto operator<=>(const MapObject&, const MapObject&) = default;
};

/// Every object on the map, except regiments that start destroyed.
[[nodiscard]] std::vector<MapObject> objects_of(const battle::Map& map);
/// For a river, the mean of its points. Empty for a regiment that its player deploys.
[[nodiscard]] std::optional<Point> position_of(const battle::Map& map, MapObject object);
/// The object's radius or width. A bend has its river's width. Null for a regiment.
[[nodiscard]] Length* size_of(battle::Map& map, MapObject object);
[[nodiscard]] Length size_of(const battle::Map& map, MapObject object);
[[nodiscard]] content::SizeRange size_range_of(MapObject object);
/// The name shown to the user: "Hill", "ford-2", "red-3".
[[nodiscard]] std::string title_of(const battle::Map& map, MapObject object);

/// An object's counterpart for another seat, and the rotation of the map that leads to it.
struct MirroredObject {
    MapObject object;
    content::SeatRotation rotation;
};

/// The object itself, followed by its counterparts on a map for `seats` seats. With 1 seat there are none.
[[nodiscard]] std::vector<MirroredObject> mirrored_objects_of(const battle::Map& map, MapObject object,
                                                              std::size_t seats);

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

/// The smallest feature that covers the place. Ignores bends and regiments.
[[nodiscard]] std::optional<MapObject> feature_at(const battle::Map& map, Point place);

}  // namespace sandtable::app
