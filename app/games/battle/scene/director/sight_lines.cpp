#include "app/games/battle/scene/director/sight_lines.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sandtable::app {

SightLines::SightLines(const TerrainVisual& terrain) : terrain_(&terrain) {
    for (const SceneryObject& object : terrain.scenery()) {
        const glm::vec2 place(object.foot);
        if (object.is_tree()) obstacles_.push_back({place, 1.7F * object.size, object.foot.z + 5 * object.size});
        if (object.is_rock()) obstacles_.push_back({place, object.size, object.foot.z + 2 * object.size});
    }
}

bool SightLines::is_blocked(glm::vec3 eye, glm::vec3 point) const {
    constexpr int ground_samples = 24;
    for (int sample = 1; sample <= ground_samples; ++sample) {
        const glm::vec3 on_line = glm::mix(point, eye, static_cast<float>(sample) / ground_samples);
        if (terrain_->height_at(glm::vec2(on_line)) > on_line.z) return true;
    }
    const glm::vec2 way(eye - point);
    const float length = std::max(glm::length(way), 0.01F);
    return std::ranges::any_of(obstacles_, [&](const Obstacle& obstacle) {
        const glm::vec2 offset = obstacle.place - glm::vec2(point);
        const float along = glm::dot(offset, way) / length;
        if (along < 0 || along > length || std::abs(glm::dot(offset, left_of(way))) > obstacle.radius * length)
            return false;
        return glm::mix(point.z, eye.z, along / length) < obstacle.top;
    });
}

}  // namespace sandtable::app
