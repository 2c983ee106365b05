#include "app/games/battle/render/figure_animation.hpp"

#include <cmath>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

/// The angle of the legs, in radians.
float leg_swing_of(const RegimentVisual& visual, float phase) {
    using enum battle::Activity;
    const float pace = visual.is_mounted() ? 1.3F : 1;
    switch (visual.state.activity) {
        case moving: return 0.45F * std::sin(phase * 6 * pace);
        case charging:
        case fleeing: return 0.75F * std::sin(phase * 10 * pace);
        case fighting: return 0.2F * std::sin(phase * 3);
        default: return 0;
    }
}

/// The weapon's forward angle, in radians.
float weapon_swing_of(const RegimentVisual& visual, float phase) {
    using enum battle::Activity;
    const bool has_pole = visual.shape == UnitShape::spear || visual.shape == UnitShape::lance;
    switch (visual.state.activity) {
        case fighting: return has_pole ? 1.2F + 0.25F * std::sin(phase * 5) : 0.45F + 0.75F * std::sin(phase * 5);
        case charging: return has_pole ? 1.45F : 0.7F;
        case shooting: return -0.6F;
        case casting: return 0.4F + 0.25F * std::sin(phase * 4);
        case fleeing: return -0.9F;
        case moving: return 0.12F + 0.06F * std::sin(phase * 6);
        default: return visual.state.braced ? 1.1F : 0;
    }
}

void pose_figures(ModelPass& models, const BattleScene& scene, const RegimentVisual& visual, MeshDetail detail) {
    const TerrainVisual& terrain = scene.terrain();
    const Colour army = colour_of(visual.state.id.seat);
    const bool disordered =
        visual.state.activity == battle::Activity::fighting || visual.state.activity == battle::Activity::fleeing;
    for (int figure = 0; const glm::vec2 position : visual.figures) {
        VisualNoise noise(visual.state.id.number, figure++);
        // Figures march in step, and fall out of step in a fight.
        const float phase = scene.time() + static_cast<float>(visual.state.id.number) +
                            noise.between(0, disordered || visual.is_mounted() ? 6 : 0.12F);
        const float leg_swing = leg_swing_of(visual, phase);
        const float height = terrain.height_at(position);
        models.add_figure(visual.shape, detail,
                          {.foot = {position, height + std::abs(leg_swing) * 0.12F},
                           .facing = visual.footprint.facing + noise.between(-1, 1) * (disordered ? 0.45F : 0.06F),
                           .colour = visual.seen_at ? army.mixed(white, 0.45F).faded(0.4F)
                                                    : army.mixed(black, noise.between(0, 0.1F)),
                           .size = noise.between(0.98F, 1.08F),
                           .leg_swing = leg_swing,
                           .weapon_swing = weapon_swing_of(visual, phase),
                           .slope = {terrain.height_at(position + glm::vec2(1, 0)) - height,
                                     terrain.height_at(position + glm::vec2(0, 1)) - height, 0, 0}});
    }
}

}  // namespace

void pose_regiments(ModelPass& models, const Viewport& viewport, float fine_mesh_threshold) {
    const BattleScene& scene = battle_scene(viewport);
    std::vector<glm::vec2> centres;
    centres.reserve(scene.regiments().size());
    for (const RegimentVisual& visual : scene.regiments()) centres.push_back(visual.footprint.centre);
    models.begin(viewport, centres, fine_mesh_threshold);
    for (const RegimentVisual& visual : scene.regiments()) {
        if (const auto detail =
                detail_at(scene.terrain().on_ground(visual.footprint.centre), viewport, fine_mesh_threshold))
            pose_figures(models, scene, visual, *detail);
    }
}

}  // namespace sandtable::app
