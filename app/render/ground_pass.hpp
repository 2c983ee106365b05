#pragma once

#include <memory>

#include "app/render/gl_objects.hpp"
#include "app/render/sprite_pass.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// The ground and the table's frame. The ground is painted once for each map, so that a frame only looks it up.
class GroundPass {
public:
    explicit GroundPass(const std::filesystem::path& shaders);

    /// Paints the land on so many pixels a side, unless it has already. It changes the target of drawing.
    void prepare(const std::shared_ptr<const TerrainVisual>& terrain, int side, const SpritePass& sprites);
    void draw(const glm::mat4& world_to_clip, const gpu::Texture& sight, float time) const;
    /// Fills the target with the field from straight above.
    void draw_minimap(const gpu::Texture& sight) const;

    /// As last prepared.
    [[nodiscard]] const gpu::Texture& baked_texture() const { return baked_->texture; }

private:
    gpu::ShaderProgram bake_;
    gpu::ShaderProgram ground_;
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
