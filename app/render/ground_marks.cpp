#include "app/render/ground_marks.hpp"

namespace sandtable::app {

std::vector<Sprite> ground_marks(const Scene& scene, bool blob_shadows) {
    const Land& land = scene.land();
    std::vector<Sprite> marks;
    for (const Fallen& fallen : scene.fallen()) {
        const glm::vec2 half_size = fallen.mounted ? glm::vec2(1.2F, 0.5F) : glm::vec2(0.8F, 0.28F);
        const Colour colour = colour_of(fallen.seat).mixed(rgb(0x2A2018), 0.5F).faded(0.8F);
        marks.push_back(Sprite::lying(land, fallen.position, fallen.facing, half_size, colour, {.softness = 0.35F}));
    }
    for (const Troop& troop : scene.troops()) {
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
    for (const Troop& troop : scene.troops()) {
        if (!blob_shadows || troop.seen_at) continue;
        const glm::vec2 half_size = troop.is_mounted() ? glm::vec2(1.7F, 1) : glm::vec2(1.1F, 0.55F);
        for (const glm::vec2 figure : troop.figures) {
            marks.push_back(Sprite::lying(land, figure + shadow_fall * half_size.x * 0.8F,
                                          std::atan2(shadow_fall.y, shadow_fall.x), half_size, black.faded(0.36F),
                                          {.softness = 0.6F}));
        }
    }
    return marks;
}

}  // namespace sandtable::app
