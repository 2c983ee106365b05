#pragma once

#include "app/render/mesh_builder.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

// The meshes of rocks, reeds and stakes. Each stands on the origin.

/// The height of a boulder, crag or spire of radius 1.
[[nodiscard]] constexpr float rock_height(SceneryObject::Kind kind) {
    if (kind == SceneryObject::Kind::spire) return 2.7F;
    return kind == SceneryObject::Kind::crag ? 1.8F : 1.15F;
}

/// A stakes model is a pair that leans along x and closes like an arrowhead, which shows its facing from any side.
/// These are the ends of the left one.
inline constexpr glm::vec3 stake_foot{-1.15F, 0.62F, -0.1F};
inline constexpr glm::vec3 stake_point{1.25F, 0.14F, 1.25F};

void add_rock(MeshBuilder& model, SceneryObject::Kind kind, MeshDetail detail);
void add_reeds(MeshBuilder& model, MeshDetail detail);
void add_stakes(MeshBuilder& model, MeshDetail detail);

}  // namespace sandtable::app
