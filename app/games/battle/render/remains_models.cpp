#include "app/games/battle/render/remains_models.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/battle/render/figure_animation.hpp"
#include "app/games/battle/render/figure_poses.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

constexpr float corpse_soiling = 0.36F;

/// A model at `place` that is tilted to the slope there.
ModelTransform on_slope(glm::vec2 place, const glm::vec3& ground, float facing, float lift) {
    const glm::vec2 forward = heading(facing);
    const glm::vec2 slope(ground.y, ground.z);
    return ModelTransform::standing({place, ground.x + lift}, facing)
        .pitched(-std::atan(glm::dot(slope, forward)), {})
        .rolled(-std::atan(glm::dot(slope, left_of(forward))), {});
}

/// From 0 to 1 in `seconds`: slow at first as a body tips, and with a small bounce at the end.
float fall_share(float age, float seconds) {
    const float share = std::max(age, 0.0F) / seconds;
    return share < 1 ? share * share : 1 - 0.09F * std::sin(std::min((share - 1) * 3, 1.0F) * pi);
}

void add_corpse(ModelPass& models, const BattleScene& scene, const FallenSoldier& corpse, MeshDetail detail) {
    const float age = scene.clock().age_of(corpse.time) - corpse.delay;
    const float variety =
        VisualNoise(corpse.regiment.number, static_cast<int>(corpse.fall_direction * 1000)).between(0, 1);
    const float flown = std::clamp(age / 0.8F, 0.0F, 1.0F);
    const glm::vec2 place = corpse.stood + heading(corpse.fall_direction) * corpse.thrown * flown * (2 - flown);
    const ModelLook look{.colour = colour_of(corpse.regiment.seat),
                         .ground = ground_under_model(scene.terrain(), place),
                         .fogged = std::min(age, 1.0F),
                         .soiled = corpse_soiling * glm::smoothstep(0.8F, 3.0F, age)};
    const SoldierPose pose = SoldierPose().mixed(sprawled_pose(corpse.shape, variety), std::min(age * 4, 1.0F));
    if (!has_horse(corpse.shape)) {
        const float tilt = pi / 2 * fall_share(age, corpse.thrown > 1 ? 0.55F : 0.75F);
        const float lift = 1.9F * std::max(corpse.thrown - 0.7F, 0.0F) * flown * (1 - flown) - hip_drop(tilt);
        // He turns as he falls, and so ends on his back or his face.
        const float direction = std::remainder(corpse.fall_direction - corpse.facing, 2 * pi);
        const float turn = std::remainder(direction, pi) * flown;
        models.add(FigurePart::soldier, corpse.shape, detail,
                   on_slope(place, look.ground, corpse.facing + turn, lift).toppled(direction - turn, tilt, hip_height),
                   pose.joints(), look);
        return;
    }

    // The horse rears, and rolls onto its side. The rider lands beyond its back.
    const float side = std::sin(corpse.fall_direction - corpse.facing) < 0 ? -1 : 1;
    const float rearing = std::sin(std::clamp(age / 0.9F, 0.0F, 1.0F) * pi);
    const float fallen = fall_share(age - 0.3F, 0.75F);
    const ModelTransform horse = on_slope(place, look.ground, corpse.facing + (variety - 0.5F) * fallen, -0.8F * fallen)
                                     .pitched(-0.6F * rearing, {horse_hip.x, 0, horse_hip.y})
                                     .rolled(side * 1.6F * fallen, {0, 0, 1.2F});
    const JointPose limp{glm::vec4(-0.6F, 0.1F, 0.6F * variety, -0.3F) * fallen,
                         glm::vec4(0.35F, -0.35F, -0.2F, 0.3F) * fallen};
    models.add(FigurePart::horse, corpse.shape, detail, horse, limp, look);
    models.add(FigurePart::soldier, corpse.shape, detail,
               horse.moved({0, side * 0.15F * fallen, saddle_height + 0.55F * fallen})
                   .pitched((variety - 0.7F) * fallen, {0, 0, hip_height})
                   .turned(-side * pi / 2 * fallen),
               pose.joints(), look);
}

void add_arms(ModelPass& models, const BattleScene& scene, const DroppedArms& arms, MeshDetail detail) {
    const float age = scene.clock().age_of(arms.time) - arms.delay;
    if (age < 0) return;
    // Each piece is flung a little way up, and turns over as it falls.
    const float fallen = std::min(age / (0.55F + 0.1F * arms.facing), 1.0F);
    const float height = glm::mix(has_horse(arms.shape) ? 2.0F : 1.15F, 0.07F, fallen) + 2.4F * fallen * (1 - fallen);
    const ModelLook look{.colour = colour_of(arms.seat),
                         .ground = ground_under_model(scene.terrain(), arms.position),
                         .fogged = 1,
                         .soiled = 0.12F};
    const ModelTransform held = on_slope(arms.position, look.ground, arms.facing, height);
    // A shield lies on its back, and a weapon on its side.
    const ModelTransform lying =
        arms.is_shield ? held.pitched(-pi / 2 * fallen, {}).turned(-0.43F).moved(-shield_grip)
                       : held.rolled(pi / 2 * fallen, {})
                             .moved(arms.shape == UnitShape::bow ? glm::vec3(-0.4F, -0.2F, -1.35F) : -weapon_grip);
    models.add(arms.is_shield ? FigurePart::shield : FigurePart::weapon, arms.shape, detail, lying, {}, look);
}

}  // namespace

void pose_remains(ModelPass& models, const Viewport& viewport, float fine_mesh_threshold) {
    const BattleScene& scene = battle_scene(viewport);
    for (const FallenSoldier& corpse : scene.casualties().corpses()) {
        if (const auto detail = detail_at(scene.terrain().on_ground(corpse.stood), viewport, fine_mesh_threshold))
            add_corpse(models, scene, corpse, *detail);
    }
    // From afar a dropped weapon is thinner than a pixel.
    constexpr float least_pixels_per_metre = 7;
    for (const DroppedArms& arms : scene.stats().remains().arms()) {
        if (detail_at(scene.terrain().on_ground(arms.position), viewport, least_pixels_per_metre) == MeshDetail::fine)
            add_arms(models, scene, arms, MeshDetail::fine);
    }
}

}  // namespace sandtable::app
