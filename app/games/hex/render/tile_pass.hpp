#pragma once

#include <span>

#include "app/games/hex/scene/hex_scene.hpp"
#include "app/render/gl_objects.hpp"
#include "app/render/scene_renderer.hpp"
#include "app/render/sprite_pass.hpp"

namespace sandtable::app {

/// HexWar's tiles, in one draw call.
class TilePass {
public:
    explicit TilePass(const std::filesystem::path& shaders);

    /// A neutral tile's turf is cut from the `baked_texture` of the ground. Of two glows on one tile, the later shows.
    void draw(const HexScene& scene, std::span<const TileHighlight> tile_highlights, const glm::mat4& world_to_clip,
              const gpu::Texture& baked_texture) const;

private:
    gpu::ShaderProgram program_;
    gpu::Mesh prism_;
};

/// The shade that the tiles throw on the sand, and the guards on the tiles.
[[nodiscard]] std::vector<Sprite> board_shadows(const HexScene& scene, std::span<const HexFigure> figures);
/// Dust and sparks, for the step that is being played out.
[[nodiscard]] std::vector<Sprite> board_effects(const HexScene& scene);

}  // namespace sandtable::app
