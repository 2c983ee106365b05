#include "app/games/battle/render/ground_decals.hpp"

namespace sandtable::app {

std::vector<Sprite> ground_decals(const BattleScene& scene) {
    const TerrainVisual& terrain = scene.terrain();
    std::vector<Sprite> decals;
    for (const RegimentVisual& visual : scene.regiments()) {
        if (visual.state.activity == battle::Activity::fleeing) continue;
        const GroundRect& ground = visual.footprint;
        const Colour army = colour_of(visual.state.id.seat);
        const Colour tray = visual.seen_at ? army.faded(0.22F) : army.mixed(black, 0.62F).faded(0.78F);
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
    const TerrainVisual& terrain = viewport.scene->terrain();
    constexpr Colour shade = black.faded(0.36F);
    for (const RegimentVisual& visual : battle_scene(viewport).regiments()) {
        if (visual.seen_at) continue;
        const GroundRect& ground = visual.footprint;
        const glm::vec2 half_size = visual.is_mounted() ? glm::vec2(1.7F, 1) : glm::vec2(1.1F, 0.55F);
        const glm::vec2 fall = shadow_offset * half_size.x * 0.8F;
        if (visual.state.steady() && viewport.camera.pixels_per_metre({ground.centre, 0}) < fine_mesh_threshold) {
            decals.push_back(Sprite::on_ground(terrain, ground.centre + fall, ground.facing, ground.half_size + 0.6F,
                                               shade, {.softness = 0.25F, .squareness = 1}));
            continue;
        }
        for (const glm::vec2 figure : visual.figures) {
            decals.push_back(Sprite::on_ground(terrain, figure + fall, std::atan2(fall.y, fall.x), half_size, shade,
                                               {.softness = 0.6F}));
        }
    }
}

}  // namespace sandtable::app
