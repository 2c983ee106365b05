#pragma once

#include <optional>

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

[[nodiscard]] battle::Terrain read_terrain(const JsonCursor& list);
/// Reads the `x` and `y` of an object, each within `limit` of the centre.
[[nodiscard]] Point read_point(const JsonCursor& node, Length limit);
[[nodiscard]] std::optional<Angle> read_facing(const JsonCursor& node);

/// The terrain as a map file lists it, with an id on each ford.
[[nodiscard]] Json terrain_json(const battle::Terrain& terrain, int decimals = 1);
[[nodiscard]] Json point_json(Point point, int decimals = 1);

}  // namespace sandtable::content
