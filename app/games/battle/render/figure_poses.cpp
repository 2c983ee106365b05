#include "app/games/battle/render/figure_poses.hpp"

#include <cmath>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

/// How far the legs are swung.
float stride_of(const RegimentVisual& troop, float phase) {
    using enum battle::Activity;
    const float pace = troop.is_mounted() ? 1.3F : 1;
    switch (troop.look.activity) {
        case moving: return 0.45F * std::sin(phase * 6 * pace);
        case charging:
        case fleeing: return 0.75F * std::sin(phase * 10 * pace);
        case fighting: return 0.2F * std::sin(phase * 3);
        default: return 0;
    }
}

/// How far the weapon is tipped forward.
float stroke_of(const RegimentVisual& troop, float phase) {
    using enum battle::Activity;
    const bool has_pole = troop.arm == UnitShape::spear || troop.arm == UnitShape::lance;
    switch (troop.look.activity) {
        case fighting: return has_pole ? 1.2F + 0.25F * std::sin(phase * 5) : 0.45F + 0.75F * std::sin(phase * 5);
        case charging: return has_pole ? 1.45F : 0.7F;
        case shooting: return -0.6F;
        case casting: return 0.4F + 0.25F * std::sin(phase * 4);
        case fleeing: return -0.9F;
        case moving: return 0.12F + 0.06F * std::sin(phase * 6);
        default: return troop.look.braced ? 1.1F : 0;
    }
}

void pose_figures(ModelPass& models, const BattleScene& scene, const RegimentVisual& troop, Detail detail) {
    const TerrainVisual& terrain = scene.terrain();
    const Colour army = colour_of(troop.look.id.seat);
    const bool disordered =
        troop.look.activity == battle::Activity::fighting || troop.look.activity == battle::Activity::fleeing;
    for (int figure = 0; const glm::vec2 position : troop.figures) {
        VisualNoise noise(troop.look.id.number, figure++);
        // Ranks keep step on the march, and lose it in a fight.
        const float phase = scene.time() + static_cast<float>(troop.look.id.number) +
                            noise.between(0, disordered || troop.is_mounted() ? 6 : 0.12F);
        const float stride = stride_of(troop, phase);
        const float height = terrain.height_at(position);
        models.add_figure(
            troop.arm, detail,
            {.foot = {position, height + std::abs(stride) * 0.12F},
             .facing = troop.footprint.facing + noise.between(-1, 1) * (disordered ? 0.45F : 0.06F),
             .colour = troop.seen_at ? army.mixed(white, 0.45F).faded(0.4F) : army.mixed(black, noise.between(0, 0.1F)),
             .size = noise.between(0.98F, 1.08F),
             .stride = stride,
             .stroke = stroke_of(troop, phase),
             .slope = {terrain.height_at(position + glm::vec2(1, 0)) - height,
                       terrain.height_at(position + glm::vec2(0, 1)) - height, 0, 0}});
    }
}

}  // namespace

void pose_regiments(ModelPass& models, const Viewport& viewport, float fine_from) {
    const BattleScene& scene = battle_scene(viewport);
    std::vector<glm::vec2> centres;
    centres.reserve(scene.troops().size());
    for (const RegimentVisual& troop : scene.troops()) centres.push_back(troop.footprint.centre);
    models.begin(viewport, centres, fine_from);
    for (const RegimentVisual& troop : scene.troops()) {
        if (const auto detail = detail_at(scene.terrain().on_ground(troop.footprint.centre), viewport, fine_from))
            pose_figures(models, scene, troop, *detail);
    }
}

}  // namespace sandtable::app
