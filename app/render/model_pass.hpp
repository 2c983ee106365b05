#pragma once

#include <optional>
#include <span>
#include <vector>

#include "app/render/gl_objects.hpp"
#include "app/render/mesh_builder.hpp"
#include "app/scene/unit_style.hpp"
#include "app/scene/viewport.hpp"

namespace sandtable::app {

/// One figure or piece of scenery, as the model shader takes it.
struct ModelInstance {
    glm::vec3 foot;
    float facing = 0;
    Colour colour;
    float size = 1;
    /// 1 for scenery, which the fog darkens as it does the ground.
    float fogged = 0;
    /// How far the legs and the weapon arm are swung, in radians.
    float leg_swing = 0;
    float weapon_swing = 0;
    /// How much the ground rises for a metre east and a metre north.
    glm::vec4 slope{};
};

/// The mesh to use at `place`, or nothing if it is off the viewport. `fine_mesh_threshold` is as in `DrawSettings`.
[[nodiscard]] std::optional<MeshDetail> detail_at(glm::vec3 place, const Viewport& viewport, float fine_mesh_threshold);

/// Draws figures and scenery, with one instanced draw call for each mesh.
class ModelPass {
public:
    explicit ModelPass(const std::filesystem::path& shaders);

    /// Clears the pass and adds the visible scenery. Trees and stakes shrink near `clearings`, so that they hide no
    /// unit.
    void begin(const Viewport& viewport, std::span<const glm::vec2> clearings, float fine_mesh_threshold);
    void add_figure(UnitShape shape, MeshDetail detail, const ModelInstance& figure);

    void draw(const glm::mat4& world_to_clip, const gpu::Texture& sight) const;
    /// Draws the figures flattened on the ground, as the sun casts them.
    void draw_shadows(const glm::mat4& world_to_clip) const;

private:
    struct Batch {
        gpu::Mesh mesh;
        std::vector<ModelInstance> instances;
    };

    [[nodiscard]] std::vector<ModelInstance>& instances_of(std::size_t shape, MeshDetail detail);

    gpu::ShaderProgram program_;
    /// A coarse and a fine batch for each kind of scenery, and then for each `UnitShape`.
    std::vector<Batch> batches_;
};

}  // namespace sandtable::app
