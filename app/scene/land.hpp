#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <glm/vec3.hpp>

#include "app/input/space.hpp"
#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {

inline constexpr auto half_field = static_cast<float>(battle::field_half_size.amount());

struct Tree {
    glm::vec3 foot;
    float size = 1;
    /// From 0 to 1: which way it is turned, and its shade of green.
    float variety = 0;
    bool conifer = false;
};

/// The terrain as it is drawn: sampled finely, and with single trees.
class Land {
public:
    /// Distances are in metres to the nearest edge, and negative inside.
    struct Sample {
        float height = 0;
        float to_woods = 0;
        float to_water = 0;
        /// 1 in a ford, fading out along the tracks that lead to it.
        float trodden = 0;
    };
    static constexpr int samples_a_side = 321;

    /// Gives `known` back if it shows the same terrain.
    [[nodiscard]] static std::shared_ptr<const Land> of(const battle::Battlefield& field,
                                                        std::shared_ptr<const Land> known);

    [[nodiscard]] float height_at(glm::vec2 place) const;
    [[nodiscard]] glm::vec3 on_ground(glm::vec2 place, float lift = 0) const {
        return {place, height_at(place) + lift};
    }
    /// Row by row from the south-west corner.
    [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
    [[nodiscard]] const std::vector<Tree>& trees() const { return trees_; }

private:
    [[nodiscard]] const Sample& sample(int column, int row) const;
    void plant_trees();

    std::uint64_t fingerprint_ = 0;
    std::vector<Sample> samples_;
    std::vector<Tree> trees_;
};

}  // namespace sandtable::app
