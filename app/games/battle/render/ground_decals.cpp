#include "app/games/battle/render/ground_decals.hpp"

namespace sandtable::app {

std::vector<Sprite> ground_marks(const BattleScene& scene) {
    const TerrainVisual& land = scene.terrain();
    std::vector<Sprite> marks;
    for (const Fallen& fallen : scene.stats().fallen()) {
        const glm::vec2 half_size = fallen.mounted ? glm::vec2(1.2F, 0.5F) : glm::vec2(0.8F, 0.28F);
        const Colour colour = colour_of(fallen.seat).mixed(rgb(0x2A2018), 0.5F).faded(0.8F);
        marks.push_back(Sprite::lying(land, fallen.position, fallen.facing, half_size, colour, {.softness = 0.35F}));
    }
    for (const RegimentVisual& troop : scene.troops()) {
        if (troop.look.activity == battle::Activity::fleeing) continue;
        const Footprint& ground = troop.footprint;
        const Colour army = colour_of(troop.look.id.seat);
        const Colour tray = troop.seen_at ? army.faded(0.22F) : army.mixed(black, 0.62F).faded(0.78F);
        marks.push_back(Sprite::lying(land, ground.centre, ground.facing, ground.half_size + 0.35F, tray,
                                      {.softness = 0.08F, .squareness = 1}));
        // A bright lip shows which way the regiment faces.
        marks.push_back(Sprite::lying(land, ground.at({ground.half_size.x + 0.4F, 0}), ground.facing,
                                      {0.22F, ground.half_size.y + 0.3F}, army.faded(troop.seen_at ? 0.4F : 1),
                                      {.softness = 0.1F, .squareness = 1}));
    }
    return marks;
}

void add_blob_shadows(std::vector<Sprite>& marks, const Viewport& viewport, float fine_from) {
    const TerrainVisual& land = viewport.scene->terrain();
    constexpr Colour shade = black.faded(0.36F);
    for (const RegimentVisual& troop : battle_scene(viewport).troops()) {
        if (troop.seen_at) continue;
        const Footprint& ground = troop.footprint;
        const glm::vec2 half_size = troop.is_mounted() ? glm::vec2(1.7F, 1) : glm::vec2(1.1F, 0.55F);
        const glm::vec2 fall = shadow_fall * half_size.x * 0.8F;
        if (troop.look.steady() && viewport.camera.pixels_a_metre({ground.centre, 0}) < fine_from) {
            marks.push_back(Sprite::lying(land, ground.centre + fall, ground.facing, ground.half_size + 0.6F, shade,
                                          {.softness = 0.25F, .squareness = 1}));
            continue;
        }
        for (const glm::vec2 figure : troop.figures) {
            marks.push_back(
                Sprite::lying(land, figure + fall, std::atan2(fall.y, fall.x), half_size, shade, {.softness = 0.6F}));
        }
    }
}

}  // namespace sandtable::app
