#pragma once

#include <array>

#include "app/render/mesh_builder.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

// The meshes of rocks, reeds and stakes. Each stands on the origin.

/// The height of a boulder, crag or spire of radius 1.
[[nodiscard]] constexpr float rock_height(SceneryObject::Kind kind) {
    if (kind == SceneryObject::Kind::spire) return 2.4F;
    return kind == SceneryObject::Kind::crag ? 1.65F : 1.0F;
}

/// One sharpened pole.
struct StakePole {
    glm::vec3 foot;
    glm::vec3 point;
};

/// The poles of a stakes model lean along x. Two close like an arrowhead, which shows the facing from above. The third
/// is steeper, so that the camera never sees them all end on.
inline constexpr std::array<StakePole, 3> stake_poles{{{{-1.15F, 0.72F, -0.1F}, {1.15F, 0.3F, 0.8F}},
                                                       {{-1.15F, -0.72F, -0.1F}, {1.15F, -0.3F, 0.8F}},
                                                       {{-0.1F, 0, -0.1F}, {0.9F, 0, 1.95F}}}};

void add_rock(MeshBuilder& model, SceneryObject::Kind kind, MeshDetail detail);
void add_reeds(MeshBuilder& model, MeshDetail detail);
void add_stakes(MeshBuilder& model, MeshDetail detail);

}  // namespace sandtable::app
