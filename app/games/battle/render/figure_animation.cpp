#include "app/games/battle/render/figure_animation.hpp"

#include <glm/common.hpp>

#include "app/games/battle/render/figure_poses.hpp"
#include "app/games/battle/scene/figure_places.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

/// The seconds since the regiment's last volley, or a long time if the viewer knows of none.
float since_volley(const BattleScene& scene, battle::RegimentId archers) {
    float since = 1000;
    const auto consider = [&](float age) { since = age >= 0 ? std::min(since, age) : since; };
    for (const Missile& missile : scene.missiles()) {
        if (missile.source == archers && !missile.effect.spell) consider(missile.age);
    }
    for (const battle::Blow& blow : scene.view().blows) {
        if (blow.striker == archers && blow.weapon == battle::Weapon::arrows)
            consider(scene.clock().age_of(to_float(blow.time - battle::arrow_flight)));
    }
    return since;
}

/// Adds the models of one regiment.
class RegimentPoser {
public:
    RegimentPoser(ModelPass& models, const BattleScene& scene, const RegimentVisual& visual, MeshDetail detail,
                  const Camera& camera)
        : models_(models), scene_(scene), visual_(visual), detail_(detail), camera_(camera) {}

    void add_figures(float opacity) const;

private:
    void add_on_foot(const Figure& figure, const PoseInputs& inputs, float size, const ModelLook& look) const;
    void add_mounted(const Figure& figure, const PoseInputs& inputs, float size, const ModelLook& look) const;
    void add_soldier(const ModelTransform& seat, const SoldierPose& pose, const ModelLook& look) const;
    void add_standard(glm::vec3 foot, float tilt, const ModelLook& look) const;
    /// Where a man stands who has been pushed or thrown.
    [[nodiscard]] ModelTransform staggered(const Figure& figure, const StaggerPose& stagger, float size) const;

    ModelPass& models_;
    const BattleScene& scene_;
    const RegimentVisual& visual_;
    MeshDetail detail_;
    const Camera& camera_;
};

void RegimentPoser::add_figures(float opacity) const {
    const SceneClock& clock = scene_.clock();
    const battle::View& view = scene_.view();
    const Seat seat = visual_.state.id.seat;
    const bool shoots = visual_.shape == UnitShape::bow;
    const float since_shot = shoots ? since_volley(scene_, visual_.state.id) : 0;
    const bool has_won = view.outcome && std::ranges::count(view.outcome->winners, seat) > 0 && !visual_.seen_at;
    PoseInputs inputs{.time = visual_.seen_at ? 0 : clock.animation_time(),
                      .stillness = view.outcome && !visual_.state.steady() ? 0 : clock.stillness(),
                      .reload = std::max(to_float(view.type_of(visual_.state).bow.reload), 0.1F),
                      .is_cheering = has_won};
    // The standard is in the middle of the second rank.
    const int files = view.type_of(visual_.state).front;
    const int bearer = std::min(files + files / 2, static_cast<int>(visual_.figures.size()) - 1);
    for (int index = 0; const Figure& figure : visual_.figures) {
        VisualNoise noise(visual_.state.id.number, index);
        inputs.variety = noise.between(0, 1);
        inputs.stagger = stagger_pose(figure.stagger, clock.age_of(figure.stagger.time));
        inputs.since_shot = since_shot < loose_delay(index) ? inputs.reload : since_shot - loose_delay(index);
        const glm::vec2 place =
            figure.position + (figure.stagger.kind == Stagger::Kind::unhorsed ? glm::vec2() : inputs.stagger.offset);
        const ModelLook look{.colour = visual_.seen_at
                                           ? colour_of(seat).mixed(white, 0.45F).faded(0.4F)
                                           : colour_of(seat).mixed(black, noise.between(0, 0.1F)).faded(opacity),
                             .ground = ground_under_model(scene_.terrain(), place),
                             .ghost = visual_.seen_at ? 1.0F : 0.0F};
        const float size = noise.between(0.98F, 1.08F);
        visual_.is_mounted() ? add_mounted(figure, inputs, size, look) : add_on_foot(figure, inputs, size, look);
        if (index++ == bearer && visual_.state.steady() && !visual_.seen_at) {
            const float height = look.ground.x + inputs.stagger.lift + (visual_.is_mounted() ? saddle_height : 0);
            add_standard({place + left_of(heading(figure.facing)) * 0.45F, height}, inputs.stagger.tilt, look);
        }
    }
}

ModelTransform RegimentPoser::staggered(const Figure& figure, const StaggerPose& stagger, float size) const {
    const glm::vec3 foot =
        scene_.terrain().on_ground(figure.position + stagger.offset, stagger.lift - hip_drop(stagger.tilt));
    const ModelTransform upright = ModelTransform::standing(foot, figure.facing, size);
    if (stagger.tilt == 0) return upright;
    return upright.toppled(angle_towards({}, figure.stagger.push) - figure.facing, stagger.tilt, hip_height);
}

void RegimentPoser::add_on_foot(const Figure& figure, const PoseInputs& inputs, float size,
                                const ModelLook& look) const {
    add_soldier(staggered(figure, inputs.stagger, size), soldier_pose(visual_, figure, inputs), look);
}

void RegimentPoser::add_mounted(const Figure& figure, const PoseInputs& inputs, float size,
                                const ModelLook& look) const {
    const StaggerPose& stagger = inputs.stagger;
    const bool is_unhorsed = figure.stagger.kind == Stagger::Kind::unhorsed;
    const HorsePose pose = horse_pose(visual_, figure, inputs);
    const glm::vec3 foot(figure.position + (is_unhorsed ? glm::vec2() : stagger.offset), look.ground.x + pose.lift);
    const ModelTransform horse =
        ModelTransform::standing(foot, figure.facing, size).pitched(pose.pitch, {horse_hip.x, 0, horse_hip.y});
    models_.add(FigurePart::horse, visual_.shape, detail_, horse, pose.joints, look);

    // The rider leans against his horse's pitch.
    ModelTransform seat = horse.moved({0, 0, saddle_height}).pitched(-pose.pitch * 0.55F, {0, 0, hip_height});
    if (is_unhorsed && stagger.out_of_saddle > 0) {
        const ModelTransform thrown = staggered(figure, stagger, size);
        const glm::vec3 origin = glm::mix(seat.origin, thrown.origin, stagger.out_of_saddle);
        seat = thrown;
        seat.origin = origin;
    }
    add_soldier(seat, soldier_pose(visual_, figure, inputs), look);
}

void RegimentPoser::add_soldier(const ModelTransform& seat, const SoldierPose& pose, const ModelLook& look) const {
    models_.add(visual_.state.steady() ? FigurePart::soldier : FigurePart::unarmed, visual_.shape, detail_,
                seat.moved({pose.step.x, 0, pose.step.y}).turned(pose.twist).pitched(pose.lean, {0, 0, hip_height}),
                pose.joints(), look);
}

void RegimentPoser::add_standard(glm::vec3 foot, float tilt, const ModelLook& look) const {
    // From afar a flag is a speck under the regiment's banner.
    constexpr float least_pixels_per_metre = 6;
    if (camera_.pixels_per_metre(foot) < least_pixels_per_metre) return;
    const float time = scene_.clock().animation_time() + static_cast<float>(visual_.key()) * 0.37F;
    // A standard is waved about in a melee.
    const float sway = (visual_.state.activity == battle::Activity::fighting ? 0.14F : 0.03F) * std::sin(time * 1.9F);
    // The wind always blows across the picture, since a flag seen from its edge would vanish.
    const ModelTransform pole =
        ModelTransform::standing(foot, camera_.yaw() + pi + 0.3F + 0.22F * std::sin(time * 1.4F))
            .rolled(sway + tilt * 0.8F, {0, 0, hip_height});
    const glm::vec4 waves(0.2F * std::sin(time * 5.5F), 0.05F * std::sin(time * 3), 0.2F * std::sin(time * 5.5F - 1.9F),
                          0.05F * std::sin(time * 3 - 1));
    // One mesh serves every unit.
    models_.add(FigurePart::standard, UnitShape::spear, MeshDetail::fine, pole, {.shifts = waves}, look);
}

}  // namespace

glm::vec3 ground_under_model(const TerrainVisual& terrain, glm::vec2 place) {
    const float height = terrain.height_at(place);
    if (height == 0) return {};
    return {height, terrain.height_at(place + glm::vec2(1, 0)) - height,
            terrain.height_at(place + glm::vec2(0, 1)) - height};
}

float loose_delay(int archer) {
    return VisualNoise(archer).between(0, 0.3F);
}

void pose_regiments(ModelPass& models, const Viewport& viewport, float fine_mesh_threshold) {
    const BattleScene& scene = battle_scene(viewport);
    std::vector<glm::vec2> centres;
    centres.reserve(scene.regiments().size());
    for (const RegimentVisual& visual : scene.regiments()) centres.push_back(visual.footprint.centre);
    models.begin(viewport, centres, fine_mesh_threshold);
    const auto add = [&](const RegimentVisual& visual, float opacity) {
        if (const auto detail =
                detail_at(scene.terrain().on_ground(visual.footprint.centre), viewport, fine_mesh_threshold))
            RegimentPoser(models, scene, visual, *detail, viewport.camera).add_figures(opacity);
    };
    for (const RegimentVisual& visual : scene.regiments()) add(visual, 1);
    for (const Runaways& runaways : scene.casualties().runaways())
        add(runaways.visual, 1 - glm::smoothstep(Runaways::lifetime_s - 1.2F, Runaways::lifetime_s, runaways.age));
}

}  // namespace sandtable::app
