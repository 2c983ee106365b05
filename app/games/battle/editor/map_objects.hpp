#pragma once

#include <string>
#include <vector>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_symmetry.hpp"
#include "sim/battle/model/map.hpp"

namespace sandtable::app {

/// Something on a map that can be picked up.
struct MapObject {
    enum class Kind : std::uint8_t { hill, wood, river, bend, ford, regiment };

    Kind kind = Kind::hill;
    /// Among the hills, the woods, the rivers or the armies.
    std::size_t index = 0;
    /// Among that river's points or fords, or that army's regiments.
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

/// But for regiments that are lost from the start.
[[nodiscard]] std::vector<MapObject> objects_of(const battle::Map& map);
/// For a river, the mean of its points. Empty for a regiment that its player deploys.
[[nodiscard]] std::optional<Point> position_of(const battle::Map& map, MapObject object);
/// A radius or a width, which for a bend is its river's. Null for a regiment.
[[nodiscard]] Length* size_of(battle::Map& map, MapObject object);
[[nodiscard]] Length size_of(const battle::Map& map, MapObject object);
[[nodiscard]] content::SizeRange size_range_of(MapObject object);
/// "Hill", "ford-2", "red-3".
[[nodiscard]] std::string title_of(const battle::Map& map, MapObject object);

/// A piece that stands where another comes to when the map is turned.
struct MirroredObject {
    MapObject object;
    content::SeatRotation rotation;
};

/// The piece itself, and then its twins for so many seats. With 1 it has none.
[[nodiscard]] std::vector<MirroredObject> mirrored_objects_of(const battle::Map& map, MapObject object,
                                                              std::size_t seats);

/// The nearest point on the middle line of any river.
struct RiverPoint {
    std::size_t river = 0;
    /// It lies between this point of the river's and the next.
    std::size_t segment = 0;
    Point point;
};
[[nodiscard]] RiverPoint nearest_river_point(const battle::Terrain& terrain, std::size_t river, Point place);
/// Empty unless `place` is in the water, or within `margin` of it.
[[nodiscard]] std::optional<RiverPoint> river_at(const battle::Terrain& terrain, Point place, Length margin);

/// The smallest feature that covers the place. Bends and regiments are not looked for.
[[nodiscard]] std::optional<MapObject> feature_at(const battle::Map& map, Point place);

}  // namespace sandtable::app
