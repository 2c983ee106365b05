#pragma once

#include <memory>
#include <optional>

#include "app/render/gl_objects.hpp"
#include "app/render/ground_tint.hpp"
#include "app/render/sprite_pass.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// Draws the ground and the table's frame. The ground's texture is baked once for each map, so a frame only samples it.
class GroundPass {
public:
    explicit GroundPass(const std::filesystem::path& shaders);

    /// Bakes the terrain into a texture of `side` pixels square, unless that is cached. Changes the render target.
    void prepare(const std::shared_ptr<const TerrainVisual>& terrain, int side, const SpritePass& sprites);
    /// Lays `tint` over the prepared ground, or takes the last one off if it is null. It is blended in once, so it
    /// costs a frame nothing. Changes the render target.
    void set_tint(const std::shared_ptr<const GroundTint>& tint);
    /// The table's frame and the land. They change only with the camera, `sight` and `shown_texture`.
    void draw_land(const glm::mat4& world_to_clip, const gpu::Texture& sight) const;
    /// It gives the same picture before the land as after it.
    void draw_water(const glm::mat4& world_to_clip, const gpu::Texture& sight, float time) const;
    /// Fills the render target with the field, seen from straight above.
    void draw_minimap(const gpu::Texture& sight, float brightness = 0.85F) const;

    /// The texture that `prepare` last baked.
    [[nodiscard]] const gpu::Texture& baked_texture() const { return baked_->texture; }
    /// The same, under its tint.
    [[nodiscard]] const gpu::Texture& shown_texture() const { return baked_->shown(); }

private:
    /// A software renderer runs both sides of a branch, so each case of the ground has a program of its own.
    struct GroundPrograms {
        GroundPrograms(const std::filesystem::path& shaders, bool has_fog);

        gpu::ShaderProgram water;
        gpu::ShaderProgram land;
    };

    /// Binds the program for one surface of the ground, and sets its uniforms.
    const gpu::ShaderProgram& use_program(gpu::ShaderProgram GroundPrograms::* surface, const glm::mat4& world_to_clip,
                                          const gpu::Texture& sight) const;

    gpu::ShaderProgram bake_;
    gpu::ShaderProgram bake_marsh_;
    gpu::ShaderProgram bake_stakes_;
    gpu::ShaderProgram bake_rocks_;
    gpu::ShaderProgram tint_;
    GroundPrograms fogged_ground_;
    GroundPrograms clear_ground_;
    gpu::ShaderProgram minimap_;
    gpu::ShaderProgram frame_program_;

    gpu::Mesh square_;
    gpu::Mesh frame_;

    struct BakedGround {
        std::shared_ptr<const TerrainVisual> terrain;
        gpu::RenderTexture texture;
        /// The water's mesh lies over the land's.
        gpu::Mesh water_mesh;
        gpu::Mesh land_mesh;
        std::shared_ptr<const GroundTint> tint = nullptr;
        /// `texture` under `tint`.
        std::optional<gpu::RenderTexture> tinted = std::nullopt;

        [[nodiscard]] const gpu::Texture& shown() const { return tinted ? *tinted : texture; }
    };
    std::unique_ptr<BakedGround> baked_;
};

}  // namespace sandtable::app
