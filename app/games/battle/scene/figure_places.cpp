#include "app/games/battle/scene/figure_places.hpp"

#include <glm/common.hpp>

namespace sandtable::app {

glm::vec2 slot_offset(const battle::UnitType& type, int models, int figure) {
    const int files = std::clamp(models, 1, type.front);
    const int ranks = (models + files - 1) / files;
    const int rank = figure / files;
    const int in_rank = std::min(files, models - rank * files);
    return glm::vec2(ranks - 1 - 2 * rank, in_rank - 1 - 2 * (figure % files)) / 2.0F *
           glm::vec2(to_float(type.model_depth()), to_float(type.model_width()));
}

std::vector<glm::vec2> slot_places(const battle::UnitType& type, const Pose& pose, int models) {
    const GroundRect ground = GroundRect::of(type.formation(pose, models));
    std::vector<glm::vec2> places;
    places.reserve(static_cast<std::size_t>(models));
    for (int figure = 0; figure < models; ++figure) places.push_back(ground.at(slot_offset(type, models, figure)));
    return places;
}

glm::vec2 passable_towards(const battle::Battlefield& field, glm::vec2 from, glm::vec2 to) {
    constexpr float edge = battle::field_half_size.amount();
    to = glm::clamp(to, -edge, edge);
    if (!field.is_impassable(to_point(to))) return to;
    from = glm::clamp(from, -edge, edge);
    for (int halving = 0; halving < 6; ++halving) {
        const glm::vec2 middle = (from + to) / 2.0F;
        (field.is_impassable(to_point(middle)) ? to : from) = middle;
    }
    return from;
}

}  // namespace sandtable::app
