#include "app/games/hex/scene/board_terrain.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sandtable::app {

namespace {

TerrainVisual::Sample sample_round_a_board(glm::vec2 place) {
    const glm::vec2 reach = glm::abs(place);
    const float beyond_board = std::max(reach.y, glm::dot(reach, heading(pi / 6))) - 66;
    TerrainVisual::Sample sample{0, TerrainVisual::far_distance, glm::distance(place, {75, -72}) - 15, 0};
    for (const glm::vec2 wood : {glm::vec2(-76, 68), glm::vec2(72, 75), glm::vec2(-79, -72)})
        sample.to_woods = std::min(sample.to_woods, glm::distance(place, wood) - 22);
    // The board hides the grass in the middle, and the tiles use it as their texture.
    sample.trodden = glm::smoothstep(-16.0F, -12.0F, beyond_board) * (1 - glm::smoothstep(3.0F, 9.0F, beyond_board));
    return sample;
}

}  // namespace

std::shared_ptr<const TerrainVisual> board_terrain() {
    static const std::shared_ptr<const TerrainVisual> terrain = [] {
        auto made = std::make_shared<TerrainVisual>(sample_round_a_board, 0);
        made->clear_scenery(66);
        return made;
    }();
    return terrain;
}

}  // namespace sandtable::app
