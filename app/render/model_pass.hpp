#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "app/render/gl_objects.hpp"
#include "app/render/ground_tint.hpp"
#include "app/render/mesh_builder.hpp"
#include "app/render/miniature_meshes.hpp"
#include "app/render/model_transform.hpp"
#include "app/scene/unit_style.hpp"
#include "app/scene/viewport.hpp"

namespace sandtable::app {

/// A soldier who stands upright, for a game that needs no more of a pose than this.
struct UprightFigure {
    glm::vec3 foot;
    float facing = 0;
    Colour colour;
    float size = 1;
    /// 1 if the fog darkens him as it does the ground.
    float fogged = 0;
    /// How far the legs and the weapon are swung, in radians.
    float leg_swing = 0;
    float weapon_swing = 0;
};

/// How a model's joints are set. `FigurePart` says which part each one moves.
struct JointPose {
    /// In radians. A positive angle tips the top of a part forward.
    glm::vec4 angles{};
    /// Two shifts, each forward and up, in metres.
    glm::vec4 shifts{};
};

/// How a model is shaded, and the ground that its shadow falls on.
struct ModelLook {
    Colour colour;
    /// The ground's height, and how much it rises for a metre east and a metre north.
    glm::vec3 ground{};
    /// 1 for what belongs to the ground, which the fog darkens.
    float fogged = 0;
    /// 1 for a last sighting, which is all of one colour and casts no shadow.
    float ghost = 0;
    /// From 0 to 1: how much its colours have turned to those of the dirt.
    float soiled = 0;
};

/// The mesh to use at `place`, or nothing if it is off the viewport. `fine_mesh_threshold` is as in `DrawSettings`.
[[nodiscard]] std::optional<MeshDetail> detail_at(glm::vec3 place, const Viewport& viewport, float fine_mesh_threshold);

/// Draws figures and scenery, with one instanced draw call for each mesh.
class ModelPass {
public:
    explicit ModelPass(const std::filesystem::path& shaders);

    /// Scenery on tinted ground is dulled with it. Null for no tint.
    void set_ground_tint(std::shared_ptr<const GroundTint> tint) { ground_tint_ = std::move(tint); }
    /// Clears the pass and adds the visible scenery. Trees and stakes shrink near `clearings`, so that they hide no
    /// unit.
    void begin(const Viewport& viewport, std::span<const glm::vec2> clearings, float fine_mesh_threshold);
    void add_figure(UnitShape shape, MeshDetail detail, const UprightFigure& figure);
    void add(FigurePart part, UnitShape shape, MeshDetail detail, const ModelTransform& transform,
             const JointPose& pose, const ModelLook& look);

    void draw(const glm::mat4& world_to_clip, const gpu::Texture& sight) const;
    /// Draws the figures flattened on the ground, as the sun casts them.
    void draw_shadows(const glm::mat4& world_to_clip) const;

private:
    /// One model, as the shader takes it.
    struct Instance {
        glm::vec4 origin;
        glm::vec4 forward;
        glm::vec4 up;
        Colour colour;
        JointPose pose;
        glm::vec4 ground;
    };

    struct Batch {
        /// Built when it is first needed, since a match uses few of the meshes.
        std::optional<gpu::Mesh> mesh;
        std::vector<Instance> instances;
    };

    template <class BuildMesh>
    void add_instance(std::size_t model, MeshDetail detail, const BuildMesh& build, const ModelTransform& transform,
                      const JointPose& pose, const ModelLook& look);
    static void draw_batches(std::span<const Batch> batches);

    gpu::ShaderProgram program_;
    /// A coarse and a fine batch for each kind of scenery, and then for each part of each `UnitShape`.
    std::vector<Batch> batches_;
    std::shared_ptr<const GroundTint> ground_tint_;
};

}  // namespace sandtable::app
