#pragma once

#include <memory>

#include "app/render/gpu.hpp"
#include "app/render/sprite_pass.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// The ground and the table's frame. The ground is painted once for each map, so that a frame only looks it up.
class GroundPass {
public:
    explicit GroundPass(const std::filesystem::path& shaders);

    /// Paints the land on so many pixels a side, unless it has already. It changes the target of drawing.
    void prepare(const std::shared_ptr<const TerrainVisual>& land, int side, const SpritePass& sprites);
    void draw(const glm::mat4& world_to_clip, const gpu::Texture& sight, float time) const;
    /// Fills the target with the field from straight above.
    void draw_plan(const gpu::Texture& sight) const;

    /// As last prepared.
    [[nodiscard]] const gpu::Texture& painting() const { return painting_->canvas; }

private:
    gpu::Program paint_;
    gpu::Program ground_;
    gpu::Program plan_;
    gpu::Program wood_;

    gpu::Mesh square_;
    gpu::Mesh frame_;

    struct Painting {
        std::shared_ptr<const TerrainVisual> land;
        gpu::RenderTexture canvas;
        gpu::Mesh relief;
    };
    std::unique_ptr<Painting> painting_;
};

}  // namespace sandtable::app
