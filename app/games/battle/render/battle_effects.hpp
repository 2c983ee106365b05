#pragma once

#include <vector>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/input/camera.hpp"
#include "app/render/sprite_pass.hpp"

namespace sandtable::app {

/// Arrows, dust, sparks and spells. They follow from the scene and its time alone, so they stand still in a pause.
[[nodiscard]] std::vector<Sprite> effect_sprites(const BattleScene& scene, const Camera& camera);

}  // namespace sandtable::app
