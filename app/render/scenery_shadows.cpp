#include "app/render/scenery_shadows.hpp"

#include <glm/geometric.hpp>

#include "app/render/patch_meshes.hpp"

namespace sandtable::app {
namespace {

constexpr Colour scenery_shade = rgb(0x0A1A14);

Sprite shadow_between(const TerrainVisual& terrain, glm::vec2 from, glm::vec2 to, float half_width, float strength,
                      SpriteShape shape) {
    return Sprite::on_ground(terrain, (from + to) / 2.0F, std::atan2(to.y - from.y, to.x - from.x),
                             {glm::distance(from, to) / 2 + half_width, half_width}, scenery_shade.faded(strength),
                             shape);
}

void add_stake_shadows(std::vector<Sprite>& shadows, const TerrainVisual& terrain, const SceneryObject& stakes) {
    const glm::vec2 ahead = heading(stakes.facing);
    for (const StakePole& pole : stake_poles) {
        // The shadow is shortened, so that it points the same way as the stake.
        const auto cast = [&](glm::vec3 end) {
            return glm::vec2(stakes.foot) +
                   (ahead * end.x + left_of(ahead) * end.y + shadow_offset * end.z * 0.5F) * stakes.size;
        };
        shadows.push_back(shadow_between(terrain, cast(pole.foot), cast(pole.point), 0.2F, 0.42F, {.softness = 0.6F}));
    }
}

}  // namespace

std::vector<Sprite> shadows_of_scenery(const TerrainVisual& terrain) {
    std::vector<Sprite> shadows;
    for (const SceneryObject& piece : terrain.scenery()) {
        const glm::vec2 foot(piece.foot);
        if (piece.kind == SceneryObject::Kind::stakes) {
            add_stake_shadows(shadows, terrain, piece);
        } else if (piece.is_rock()) {
            const glm::vec2 top = foot + shadow_offset * rock_height(piece.kind) * piece.size * 1.15F;
            shadows.push_back(shadow_between(terrain, foot, top, piece.size * 1.2F, 0.46F, {.softness = 0.35F}));
        } else {
            const float size = piece.size * (piece.is_tree() ? 1 : 0.24F);
            shadows.push_back(Sprite::on_ground(terrain, foot + shadow_offset * size * (piece.is_tree() ? 2.8F : 1),
                                                std::atan2(shadow_offset.y, shadow_offset.x), glm::vec2(3.1F, 2) * size,
                                                scenery_shade.faded(piece.is_tree() ? 0.4F : 0.22F),
                                                {.softness = 0.5F}));
        }
    }
    // The minimap shows no models, so each rock also has a grey spot that its model hides.
    for (const SceneryObject& piece : terrain.scenery()) {
        if (piece.is_rock())
            shadows.push_back(Sprite::on_ground(terrain, piece.foot, 0, glm::vec2(piece.size * 0.9F),
                                                rgb(0x8E9092).mixed(rgb(0xCCC8BE), piece.variety),
                                                {.softness = 0.15F}));
    }
    return shadows;
}

}  // namespace sandtable::app
