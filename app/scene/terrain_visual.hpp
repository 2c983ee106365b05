#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include <glm/vec3.hpp>

#include "app/input/coordinates.hpp"

namespace sandtable::app {

/// Half the side of the table's playing surface, in metres.
inline constexpr float half_field = 80;

/// A tree, a tuft of grass or a stone.
struct SceneryObject {
    enum class Kind : std::uint8_t { broadleaf, conifer, tuft, stone };
    static constexpr std::size_t kinds = 4;

    Kind kind = Kind::broadleaf;
    glm::vec3 foot;
    float size = 1;
    /// From 0 to 1. It sets the object's rotation and shade.
    float variety = 0;

    /// The other kinds are decoration, and too small to be mistaken for terrain.
    [[nodiscard]] bool is_tree() const { return kind <= Kind::conifer; }
};

/// The terrain as it is drawn: a fine grid of samples, and individual trees.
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
    static constexpr int samples_per_side = 321;

    /// What a `Sample` holds for woods or water that are nowhere near.
    static constexpr float far_distance = 30;

    /// Samples the whole field, and scatters scenery on it. `fingerprint` identifies the terrain that it shows.
    TerrainVisual(const std::function<Sample(glm::vec2)>& sample_at, std::uint64_t fingerprint);
    /// Removes the scenery that is within `radius` of the middle.
    void clear_scenery(float radius);

    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }
    [[nodiscard]] float height_at(glm::vec2 place) const;
    [[nodiscard]] glm::vec3 on_ground(glm::vec2 place, float lift = 0) const {
        return {place, height_at(place) + lift};
    }
    /// Row by row from the south-west corner.
    [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
    [[nodiscard]] const std::vector<SceneryObject>& scenery() const { return scenery_; }

private:
    [[nodiscard]] const Sample& sample(int column, int row) const;
    [[nodiscard]] const Sample& sample_at_place(glm::vec2 place) const;
    void plant_trees();
    void scatter_tufts_and_stones();

    std::uint64_t fingerprint_;
    std::vector<Sample> samples_;
    std::vector<SceneryObject> scenery_;
};

}  // namespace sandtable::app
