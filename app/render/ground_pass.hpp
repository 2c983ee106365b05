#pragma once

#include <memory>

#include "app/render/gl_objects.hpp"
#include "app/render/sprite_pass.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// Draws the ground and the table's frame. The ground's texture is baked once for each map, so a frame only samples it.
class GroundPass {
public:
    explicit GroundPass(const std::filesystem::path& shaders);

    /// Bakes the terrain into a texture of `side` pixels square, unless that is cached. Changes the render target.
    void prepare(const std::shared_ptr<const TerrainVisual>& terrain, int side, const SpritePass& sprites);
    void draw(const glm::mat4& world_to_clip, const gpu::Texture& sight, float time) const;
    /// Fills the render target with the field, seen from straight above.
    void draw_minimap(const gpu::Texture& sight) const;

    /// The texture that `prepare` last baked.
    [[nodiscard]] const gpu::Texture& baked_texture() const { return baked_->texture; }

private:
    gpu::ShaderProgram bake_;
    gpu::ShaderProgram bake_marsh_;
    gpu::ShaderProgram bake_stakes_;
    gpu::ShaderProgram bake_rocks_;
    gpu::ShaderProgram fogged_ground_;
    gpu::ShaderProgram clear_ground_;
    gpu::ShaderProgram minimap_;
    gpu::ShaderProgram frame_program_;

    gpu::Mesh square_;
    gpu::Mesh frame_;

    struct BakedGround {
        std::shared_ptr<const TerrainVisual> terrain;
        gpu::RenderTexture texture;
        gpu::Mesh terrain_mesh;
    };
    std::unique_ptr<BakedGround> baked_;
};

}  // namespace sandtable::app
