#pragma once

#include <vector>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/input/camera.hpp"
#include "app/render/sprite_pass.hpp"

namespace sandtable::app {

/// The sprites of arrows, dust, sparks and spells. They depend only on the scene and its clock, so they freeze in a
/// pause.
[[nodiscard]] std::vector<Sprite> effect_sprites(const BattleScene& scene, const Camera& camera);

}  // namespace sandtable::app
