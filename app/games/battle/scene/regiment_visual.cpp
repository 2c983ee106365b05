#include "app/games/battle/scene/regiment_visual.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/battle/scene/figure_places.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

using battle::Activity;

/// Where a figure belongs: in its rank, stepped up to its duel, or scattered in flight.
glm::vec2 place_of(const RegimentVisual& visual, const battle::View& view, int figure) {
    const glm::vec2 slot = slot_offset(view.type_of(visual.state), visual.state.models, figure);
    VisualNoise noise(visual.key(), figure);
    if (visual.state.activity == Activity::fleeing) {
        const glm::vec2 scattered = slot * glm::vec2(1.5F, 1.2F) + noise.within(1) * glm::vec2(3, 1.6F);
        return passable_towards(*view.field, visual.footprint.centre, visual.footprint.at(scattered));
    }
    if (const auto& duel = visual.figures[static_cast<std::size_t>(figure)].duel)
        return passable_towards(*view.field, visual.footprint.at(slot), visual.footprint.at(slot) + duel->step);
    // A charge loses its dressing.
    const bool is_charging = visual.state.activity == Activity::charging;
    return visual.footprint.at(slot + noise.within(1) * (is_charging ? glm::vec2(0.45F, 0.15F) : glm::vec2(0.06F)));
}

float facing_of(const RegimentVisual& visual, int figure) {
    if (const auto& duel = visual.figures[static_cast<std::size_t>(figure)].duel) return duel->facing;
    const float spread = visual.state.activity == Activity::fleeing ? 0.4F : 0.06F;
    return visual.footprint.facing + VisualNoise(figure, visual.key()).between(-spread, spread);
}

/// Moves `value` towards `goal` by at most `step`. False once it is there.
bool approach(float& value, float goal, float step) {
    value = std::abs(goal - value) <= step ? goal : value + std::copysign(step, goal - value);
    return value != goal;
}

}  // namespace

RegimentVisual RegimentVisual::of(const battle::VisibleRegiment& appearance, const battle::View& view) {
    RegimentVisual visual{appearance, shape_of(view.type_of(appearance)),
                          GroundRect::of(view.formation_of(appearance))};
    visual.figures.resize(static_cast<std::size_t>(appearance.models));
    visual.settle(view);
    return visual;
}

void RegimentVisual::set_state(const battle::VisibleRegiment& next) {
    if (next.activity != state.activity) {
        last_activity = state.activity;
        blend = 0;
    }
    state = next;
    // Those whom a spell has mended join from the rear.
    figures.resize(static_cast<std::size_t>(state.models),
                   {.position = footprint.at({-footprint.half_size.x - 1, 0}), .facing = footprint.facing});
}

Figure RegimentVisual::remove_figure_near(glm::vec2 place, const battle::UnitType& type) {
    const auto nearest =
        std::ranges::min_element(figures, {}, [&](const Figure& each) { return glm::distance(each.position, place); });
    const Figure removed = *nearest;
    const auto files = static_cast<std::size_t>(type.front);
    auto gap = static_cast<std::size_t>(nearest - figures.begin());
    for (; gap + files < figures.size(); gap += files) figures[gap] = figures[gap + files];
    figures[gap] = figures.back();
    figures.pop_back();
    return removed;
}

void RegimentVisual::settle(const battle::View& view) {
    for (int index = 0; Figure & figure : figures) {
        figure.position = place_of(*this, view, index);
        figure.facing = facing_of(*this, index++);
        figure.engagement = figure.duel ? 1 : 0;
    }
}

bool RegimentVisual::catch_up(const battle::View& view, float share, float seconds) {
    const GroundRect goal = GroundRect::of(view.formation_of(state));
    const float turn_left = std::remainder(goal.facing - footprint.facing, 2 * pi) * (1 - share);
    footprint = {glm::mix(footprint.centre, goal.centre, share), goal.facing - turn_left, goal.half_size};

    const bool fleeing = state.activity == Activity::fleeing;
    bool moving = approach(blend, 1, seconds * 3);
    for (int index = 0; Figure & figure : figures) {
        const glm::vec2 place = place_of(*this, view, index);
        const float facing = facing_of(*this, index);
        // Each figure follows at its own rate, so that a rank ripples as it wheels, and a rout spreads from man to man.
        const float rate = VisualNoise(index++, state.id.number).between(6, 12) * (fleeing       ? 0.2F
                                                                                   : figure.duel ? 0.5F
                                                                                                 : 1);
        const float left = std::exp(-rate * seconds);
        const float gap = glm::distance(figure.position, place);
        const float turn = std::remainder(facing - figure.facing, 2 * pi);
        const bool arrived = gap < 0.02F && std::abs(turn) < 0.02F;
        const glm::vec2 next = arrived ? place : glm::mix(place, figure.position, left);
        figure.position = fleeing ? passable_towards(*view.field, place, next) : next;
        figure.facing = arrived ? facing : facing - turn * std::exp(-7 * seconds);
        figure.hurry = arrived ? 0 : std::min(gap * 2, 1.0F);
        moving = approach(figure.engagement, figure.duel ? 1 : 0, seconds * 2.5F) || moving || !arrived;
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
