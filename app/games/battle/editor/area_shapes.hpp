#pragma once

#include "app/games/battle/editor/map_objects.hpp"

namespace sandtable::app {

/// An octagon with its corners on the circle.
[[nodiscard]] battle::Area polygon_from(const Circle& circle);
/// Scales a polygon about its centre, until the circle round it has that radius.
void scale_polygon(battle::Area& polygon, Length radius);
/// Puts a corner at `place`, on the edge that is nearest to it.
void insert_corner(battle::Area& polygon, Point place);
/// The way that new stakes face: across their longest edge, and towards the middle of the field.
[[nodiscard]] Angle default_stakes_facing(const battle::Area& area);

/// A terrain that has only that area. `kind` must be a kind of area.
[[nodiscard]] battle::Terrain terrain_with_area(MapObject::Kind kind, const battle::Area& area);
[[nodiscard]] battle::Terrain moved_terrain(battle::Terrain terrain, Point shift);
void move_river(battle::River& river, Point shift);
/// Points that mark how far the object reaches on the field. A regiment and a goal with no place have none.
[[nodiscard]] std::vector<Point> extreme_points_of(const battle::Map& map, MapObject object);

}  // namespace sandtable::app
