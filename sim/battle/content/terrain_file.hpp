#pragma once

#include <optional>
#include <string>

#include "sim/battle/model/terrain.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable {
class JsonCursor;
}

// The `terrain` of a map file. The readers throw a `ParseError`.
namespace sandtable::content {

/// The limits on one dimension of a terrain feature.
struct SizeRange {
    Length least;
    Length most;
};
inline constexpr SizeRange feature_radii{1_m, 160_m};
inline constexpr SizeRange hill_heights{10_cm, 30_m};
inline constexpr SizeRange river_widths{1_m, 40_m};
inline constexpr SizeRange ford_widths{2_m, 160_m};
/// A feature may hang over the edge of the field.
inline constexpr Length terrain_limit = battle::field_half_size * 2;

/// The limits on how much a map may hold. They keep a map quick to load and to find routes on.
inline constexpr std::size_t max_features = 500;
inline constexpr std::size_t max_rocks = 60;
inline constexpr std::size_t max_polygon_points = 100;
inline constexpr std::size_t max_polygon_points_in_all = 400;

/// Whether the terrain has marsh, rocks, stakes or a polygon, which format 1 of the map file lacks.
[[nodiscard]] bool needs_format_2(const battle::Terrain& terrain);
/// Why a map file cannot hold this area, and where. Empty for a circle or a sound polygon.
[[nodiscard]] std::optional<std::string> polygon_error(const battle::Area& area);

[[nodiscard]] battle::Terrain read_terrain(const JsonCursor& list);
/// Reads the `x` and `y` of an object, each within `limit` of the centre.
[[nodiscard]] Point read_point(const JsonCursor& node, Length limit);
[[nodiscard]] std::optional<Angle> read_facing(const JsonCursor& node);

/// The terrain as a map file lists it, with an id on each ford.
[[nodiscard]] Json terrain_json(const battle::Terrain& terrain, int decimals = 1);
[[nodiscard]] Json point_json(Point point, int decimals = 1);

}  // namespace sandtable::content
