#include "app/games/battle/scene/regiment_visual.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

using battle::Activity;

/// Where a figure belongs: in its rank, pressing forward in a fight, or scattered in flight.
glm::vec2 place_of(const RegimentVisual& visual, const battle::UnitType& type, int figure) {
    const int models = visual.state.models;
    const int files = std::clamp(models, 1, type.front);
    const int ranks = (models + files - 1) / files;
    const int rank = figure / files;
    const int in_rank = std::min(files, models - rank * files);
    const glm::vec2 slot = glm::vec2(ranks - 1 - 2 * rank, in_rank - 1 - 2 * (figure % files)) / 2.0F *
                           glm::vec2(to_float(type.model_depth()), to_float(type.model_width()));

    VisualNoise noise(visual.state.id.seat.index, visual.state.id.number, figure);
    if (visual.state.activity == Activity::fleeing) return visual.footprint.at(slot * 1.15F + noise.within(2.2F));
    if (visual.state.activity == Activity::fighting)
        return visual.footprint.at(slot + noise.within(0.22F) + glm::vec2(0.2F, 0));
    return visual.footprint.at(slot + noise.within(0.06F));
}

}  // namespace

RegimentVisual RegimentVisual::of(const battle::VisibleRegiment& appearance, const battle::UnitType& type) {
    RegimentVisual visual{
        appearance, shape_of(type), GroundRect::of(type.formation(appearance.pose, appearance.models)), {}, {}};
    for (int figure = 0; figure < appearance.models; ++figure) visual.figures.push_back(place_of(visual, type, figure));
    return visual;
}

bool RegimentVisual::catch_up(const battle::UnitType& type, float share, float seconds) {
    const GroundRect goal = GroundRect::of(type.formation(state.pose, state.models));
    const float turn_left = std::remainder(goal.facing - footprint.facing, 2 * pi) * (1 - share);
    footprint = {glm::mix(footprint.centre, goal.centre, share), goal.facing - turn_left, goal.half_size};

    bool moving = false;
    figures.resize(static_cast<std::size_t>(state.models), footprint.centre);
    for (int figure = 0; glm::vec2 & position : figures) {
        const glm::vec2 place = place_of(*this, type, figure);
        // Each figure follows at its own rate, so that a rank ripples as it wheels.
        const float follow_rate =
            state.activity == Activity::fleeing ? 3 : VisualNoise(figure, state.id.number).between(6, 12);
        const bool arrived = glm::distance(position, place) < 0.005F;
        position = arrived ? place : glm::mix(place, position, std::exp(-follow_rate * seconds));
        moving = moving || !arrived;
        ++figure;
    }
    return moving;
}

Rect bounds_of(const Viewport& viewport, const RegimentVisual& regiment) {
    const glm::vec2 middle = viewport.pixel_of(regiment.footprint.centre);
    Rect bounds{middle, middle};
    for (const glm::vec2 corner : regiment.footprint.corners()) {
        for (const float lift : {0.0F, regiment.is_mounted() ? 3.0F : 2.2F}) {
            const glm::vec2 pixel = viewport.pixel_of(corner, lift);
            bounds = {glm::min(bounds.low, pixel), glm::max(bounds.high, pixel)};
        }
    }
    return bounds;
}

}  // namespace sandtable::app
