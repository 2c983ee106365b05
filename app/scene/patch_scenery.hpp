#pragma once

#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

// The models that stand on rocks, marsh and stakes. On a map with very much of one kind they are larger or further
// apart, so that their number stays within these limits.

inline constexpr std::size_t max_rock_models = 1200;
inline constexpr std::size_t max_scree_models = 600;
inline constexpr std::size_t max_reed_models = 900;
inline constexpr std::size_t max_stake_models = 1500;

/// Crags and boulders that overlap to fill the rocks' shapes.
[[nodiscard]] std::vector<SceneryObject> rocks_of(const TerrainVisual& terrain);
/// Loose stones round the rocks.
[[nodiscard]] std::vector<SceneryObject> scree_of(const TerrainVisual& terrain);
[[nodiscard]] std::vector<SceneryObject> reeds_of(const TerrainVisual& terrain);
/// Rows of stakes, across the way that they face.
[[nodiscard]] std::vector<SceneryObject> stakes_of(const TerrainVisual& terrain);

}  // namespace sandtable::app
