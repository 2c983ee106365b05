#include "app/games/battle/render/ground_decals.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sandtable::app {

float tray_opacity(const RegimentVisual& visual, const TerrainVisual& terrain) {
    if (!visual.state.steady()) return 0;
    const GroundRect& ground = visual.footprint;
    const glm::vec2 half_size = ground.half_size + 0.6F;
    // The tray is sampled every metre, and fades as the water comes within a metre or two of a sample.
    float to_water = terrain.sample_at_place(ground.centre).to_water;
    if (to_water > glm::length(half_size) + 3) return 1;
    const glm::ivec2 steps(glm::ceil(half_size));
    for (int row = -steps.x; row <= steps.x; ++row) {
        for (int column = -steps.y; column <= steps.y; ++column) {
            const glm::vec2 offset = half_size * glm::vec2(row, column) / glm::vec2(steps);
            to_water = std::min(to_water, terrain.sample_at_place(ground.at(offset)).to_water);
        }
    }
    return glm::smoothstep(0.8F, 2.5F, to_water);
}

std::vector<Sprite> ground_decals(const BattleScene& scene) {
    const TerrainVisual& terrain = scene.terrain();
    std::vector<Sprite> decals;
    for (const RegimentVisual& visual : scene.regiments()) {
        // In a melee the men leave their ranks, and the dead must show among them.
        const auto firmness = [](battle::Activity activity) {
            return activity == battle::Activity::fighting ? 0.3F : 1;
        };
        const float opacity = tray_opacity(visual, terrain) *
                              glm::mix(firmness(visual.last_activity), firmness(visual.state.activity), visual.blend);
        if (opacity == 0) continue;
        const GroundRect& ground = visual.footprint;
        const Colour army = colour_of(visual.state.id.seat).faded(opacity);
        const Colour tray = visual.seen_at ? army.faded(0.22F) : army.mixed(black.faded(opacity), 0.62F).faded(0.7F);
        decals.push_back(Sprite::on_ground(terrain, ground.centre, ground.facing, ground.half_size + 0.35F, tray,
                                           {.softness = 0.08F, .squareness = 1}));
        // A bright front edge shows which way the regiment faces.
        decals.push_back(Sprite::on_ground(terrain, ground.at({ground.half_size.x + 0.4F, 0}), ground.facing,
                                           {0.22F, ground.half_size.y + 0.3F}, army.faded(visual.seen_at ? 0.4F : 1),
                                           {.softness = 0.1F, .squareness = 1}));
    }
    return decals;
}

void add_blob_shadows(std::vector<Sprite>& decals, const Viewport& viewport, float fine_mesh_threshold) {
    const BattleScene& scene = battle_scene(viewport);
    const TerrainVisual& terrain = scene.terrain();
    constexpr Colour shade = black.faded(0.36F);
    for (const RegimentVisual& visual : scene.regiments()) {
        if (visual.seen_at) continue;
        const GroundRect& ground = visual.footprint;
        const glm::vec2 half_size = visual.is_mounted() ? glm::vec2(1.7F, 1) : glm::vec2(1.1F, 0.55F);
        const glm::vec2 fall = shadow_offset * half_size.x * 0.8F;
        // One square shadow would look like a tray on the water.
        if (viewport.camera.pixels_per_metre({ground.centre, 0}) < fine_mesh_threshold &&
            tray_opacity(visual, terrain) > 0.5F) {
            decals.push_back(Sprite::on_ground(terrain, ground.centre + fall, ground.facing, ground.half_size + 0.6F,
                                               shade, {.softness = 0.25F, .squareness = 1}));
            continue;
        }
        for (const Figure& figure : visual.figures) {
            const StaggerPose stagger = stagger_pose(figure.stagger, scene.clock().age_of(figure.stagger.time));
            const glm::vec2 place =
                figure.position + stagger.offset * (figure.stagger.kind == Stagger::Kind::unhorsed ? 0.0F : 1.0F);
            decals.push_back(Sprite::on_ground(terrain, place + fall * (1 - std::sin(stagger.tilt)),
                                               std::atan2(fall.y, fall.x), half_size, shade, {.softness = 0.6F}));
        }
    }
}

}  // namespace sandtable::app
