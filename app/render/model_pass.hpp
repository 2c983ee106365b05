#pragma once

#include <span>
#include <vector>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/games/hex/scene/hex_scene.hpp"
#include "app/input/camera.hpp"
#include "app/render/gpu.hpp"
#include "app/render/mesh_builder.hpp"

namespace sandtable::app {

/// Figures and scenery, with one draw call for each shape however many there are.
class ModelPass {
public:
    explicit ModelPass(const std::filesystem::path& shaders);

    /// Poses all that the camera can see in `area`. Whatever has more than `fine_from` pixels to the metre is fine.
    void gather(const BattleScene& scene, const Camera& camera, const Rect& area, float fine_from);
    void gather(const TerrainVisual& land, std::span<const Guard> guards, const Camera& camera, const Rect& area,
                float fine_from);
    void draw(const glm::mat4& world_to_clip, const gpu::Texture& sight) const;
    /// The figures, flattened on the ground as the sun casts them.
    void draw_shadows(const glm::mat4& world_to_clip) const;

private:
    struct Instance {
        glm::vec3 foot;
        float facing = 0;
        Colour livery;
        float size = 1;
        /// 1 for scenery, which lies under the fog as the ground does.
        float fogged = 0;
        /// In radians.
        float stride = 0;
        float stroke = 0;
        /// How much the ground rises for a metre east and north.
        glm::vec4 slope{};
    };
    struct Batch {
        gpu::Mesh mesh;
        std::vector<Instance> instances;
    };

    [[nodiscard]] std::vector<Instance>& instances_of(std::size_t shape, Detail detail);
    void start_with_scenery(const TerrainVisual& land, std::span<const RegimentVisual> troops, const Camera& camera,
                            const Rect& area, float fine_from);
    void add_figures(const BattleScene& scene, const RegimentVisual& troop, Detail detail);

    gpu::Program program_;
    /// Two for each shape: first the scenery, then each arm.
    std::vector<Batch> batches_;
};

}  // namespace sandtable::app
