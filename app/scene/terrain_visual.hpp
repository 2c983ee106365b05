#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include <glm/vec3.hpp>

#include "app/input/coordinates.hpp"
#include "app/scene/distance_field.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {

/// One model that stands on the terrain, such as a tree, a tuft of grass or a boulder.
struct SceneryObject {
    enum class Kind : std::uint8_t { broadleaf, conifer, tuft, stone, reeds, stakes, boulder, crag, spire };
    static constexpr std::size_t kinds = 9;

    Kind kind = Kind::broadleaf;
    glm::vec3 foot{};
    /// A rock's radius in metres. For the other kinds, a scale near 1.
    float size = 1;
    /// From 0 to 1. It sets the object's shade.
    float variety = 0;
    float facing = variety * 40;

    [[nodiscard]] bool is_tree() const { return kind <= Kind::conifer; }
    [[nodiscard]] bool is_rock() const { return kind >= Kind::boulder; }
    /// Decoration is too small to be mistaken for terrain.
    [[nodiscard]] bool is_decoration() const { return kind == Kind::tuft || kind == Kind::stone; }
};

/// The distance to each kind of patch, from which the ground is drawn.
struct PatchDistances {
    /// Their trees follow their edges. `TerrainVisual::Sample::to_woods` holds these woods too.
    DistanceField polygon_woods = {};
    DistanceField marsh = {};
    DistanceField rocks = {};
    DistanceField stakes = {};
};

/// The terrain as it is drawn: a fine grid of samples, and the scenery that stands on it.
class TerrainVisual {
public:
    /// Distances are in metres to the nearest edge, and negative inside.
    struct Sample {
        float height = 0;
        float to_woods = 0;
        float to_water = 0;
        /// 1 in a ford, fading out along the tracks that lead to it.
        float trodden = 0;
    };

    /// What a `Sample` holds for woods or water that are nowhere near.
    static constexpr float far_distance = 30;

    /// Samples the whole field, and scatters scenery on it. `fingerprint` identifies the terrain that it shows.
    TerrainVisual(const std::function<Sample(glm::vec2)>& sample_at, std::uint64_t fingerprint,
                  PatchDistances patches = {});
    /// Removes the scenery that is within `radius` of the middle.
    void clear_scenery(float radius);

    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }
    [[nodiscard]] float height_at(glm::vec2 place) const;
    [[nodiscard]] glm::vec3 on_ground(glm::vec2 place, float lift = 0) const {
        return {place, height_at(place) + lift};
    }
    /// One for each cell of the sample grid.
    [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
    [[nodiscard]] const Sample& sample_at_place(glm::vec2 place) const;
    [[nodiscard]] const PatchDistances& patches() const { return patches_; }
    [[nodiscard]] const std::vector<SceneryObject>& scenery() const { return scenery_; }

private:
    [[nodiscard]] const Sample& sample(int column, int row) const;

    void plant_trees();
    void plant_trees_along_edges();
    void plant_tree(glm::vec2 place, VisualNoise& noise);
    void scatter_tufts_and_stones();

    std::uint64_t fingerprint_;
    PatchDistances patches_;
    std::vector<Sample> samples_;
    std::vector<SceneryObject> scenery_;
};

}  // namespace sandtable::app
