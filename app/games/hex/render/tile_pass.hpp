#pragma once

#include <span>

#include "app/games/hex/scene/hex_scene.hpp"
#include "app/render/gpu.hpp"
#include "app/render/scene_renderer.hpp"
#include "app/render/sprite_pass.hpp"

namespace sandtable::app {

/// HexWar's tiles, in one draw call.
class TilePass {
public:
    explicit TilePass(const std::filesystem::path& shaders);

    /// A neutral tile's turf is cut from the `painting` of the ground. Of two glows on one tile, the later shows.
    void draw(const HexScene& scene, std::span<const TileHighlight> glows, const glm::mat4& world_to_clip,
              const gpu::Texture& painting) const;

private:
    gpu::Program program_;
    gpu::Mesh prism_;
};

/// The shade that the tiles throw on the sand, and the guards on the tiles.
[[nodiscard]] std::vector<Sprite> board_shadows(const HexScene& scene, std::span<const Guard> guards);
/// Dust and sparks, for the step that is being played out.
[[nodiscard]] std::vector<Sprite> board_effects(const HexScene& scene);

}  // namespace sandtable::app
