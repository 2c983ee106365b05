#pragma once

#include <span>

#include "app/games/hex/scene/hex_scene.hpp"
#include "app/render/gl_objects.hpp"
#include "app/render/scene_renderer.hpp"
#include "app/render/sprite_pass.hpp"

namespace sandtable::app {

/// Draws HexWar's tiles in one draw call.
class TilePass {
public:
    explicit TilePass(const std::filesystem::path& shaders);

    /// Neutral tiles take their grass from the ground's `baked_texture`. Of two highlights on one tile, the later wins.
    void draw(const HexScene& scene, std::span<const TileHighlight> tile_highlights, const glm::mat4& world_to_clip,
              const gpu::Texture& baked_texture) const;

private:
    gpu::ShaderProgram program_;
    gpu::Mesh prism_;
};

/// The shadows that the tiles cast on the sand, and that the figures cast on the tiles.
[[nodiscard]] std::vector<Sprite> board_shadows(const HexScene& scene, std::span<const HexFigure> figures);
/// Dust and sparks for the step that is being animated.
[[nodiscard]] std::vector<Sprite> board_effects(const HexScene& scene);

}  // namespace sandtable::app
