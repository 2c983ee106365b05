#include "app/games/hex/render/tile_pass.hpp"

#include <glm/geometric.hpp>

#include "app/render/mesh_builder.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

struct Instance {
    glm::vec3 centre;
    float variety = 0;
    Colour livery;
    Colour glow = black.faded(0);
    /// How far the shadows of its western and south-western neighbours reach, as shares of its size.
    glm::vec2 shadows{};
    float wash = 0;
    float size = 1;
};

/// Its top is at the origin, and whatever is not needed of its length lies under the ground.
gpu::Mesh prism() {
    MeshBuilder model(Detail::fine);
    model.turn({}, {0, 0, 1}, 6, {{-0.76F, 0.955F}, {-0.04F, 0.955F}, {0, 0.91F}, {0, 0}});
    return model.mesh(sizeof(Instance));
}

float shadow_from(const HexScene& scene, const Tile& tile, float direction) {
    const HexLayout& layout = scene.layout();
    const auto neighbour = layout.cell_at(glm::vec2(tile.centre) + heading(direction) * layout.pitch());
    const float rise = neighbour ? std::max(scene.tiles()[*neighbour].centre.z - tile.centre.z, 0.0F) : 0;
    return rise / layout.size() * glm::dot(-shadow_fall, heading(direction));
}

Sprite level_disc(glm::vec3 centre, float radius, Colour colour, Outline outline) {
    return Sprite::spanning(centre + glm::vec3(0, 0, 0.06F), {radius, 0, 0}, {0, radius, 0}, colour, outline);
}

void add_burst(std::vector<Sprite>& sprites, glm::vec3 centre, float size, float age, Colour colour) {
    if (age <= 0) return;
    sprites.push_back(level_disc(centre, size * (0.3F + std::sqrt(age)), colour.faded(1 - age),
                                 {.softness = 0.12F, .hollow = 0.86F, .glow = 0.4F}));
    for (int mote = 0; mote < 14; ++mote) {
        VisualNoise chance(mote);
        const glm::vec2 way = heading(chance.between(-pi, pi)) * chance.between(0.3F, 1) * std::sqrt(age);
        const float lift = 0.2F + chance.between(0.3F, 1) * std::sin(pi * age * 0.8F);
        sprites.push_back(level_disc(centre + glm::vec3(way, lift) * size, size * 0.11F,
                                     colour.mixed(white, 0.4F).faded(1 - age), {.softness = 0.8F, .glow = 0.6F}));
    }
}

}  // namespace

TilePass::TilePass(const std::filesystem::path& shaders) : program_(shaders, "tile", "tile"), prism_(prism()) {}

void TilePass::draw(const HexScene& scene, std::span<const TileHighlight> glows, const glm::mat4& world_to_clip,
                    const gpu::Texture& painting) const {
    std::vector<Instance> instances;
    for (const Tile& tile : scene.tiles()) {
        instances.push_back({.centre = tile.centre,
                             .variety = VisualNoise(instances.size()).between(0, 1),
                             .livery = tile.livery,
                             .shadows = {shadow_from(scene, tile, pi), shadow_from(scene, tile, pi * 4 / 3)},
                             .size = scene.layout().size()});
    }
    for (const TileHighlight& glow : glows) {
        instances[glow.tile].glow = glow.colour;
        instances[glow.tile].wash = glow.tint;
    }
    program_.use();
    program_.set("world_to_clip", world_to_clip);
    program_.set("painting", 0, painting);
    program_.set("height_for_power", HexScene::height_for_power);
    prism_.draw(std::span<const Instance>(instances));
}

std::vector<Sprite> board_shadows(const HexScene& scene, std::span<const Guard> guards) {
    constexpr Colour shade = rgb(0x140E08);
    std::vector<Sprite> sprites;
    for (const Tile& tile : scene.tiles()) {
        sprites.push_back(level_disc({glm::vec2(tile.centre) + shadow_fall * tile.centre.z * 0.7F, 0},
                                     scene.layout().size() * 1.16F, shade.faded(0.5F), {.softness = 0.25F}));
    }
    for (const Guard& guard : guards) {
        sprites.push_back(level_disc(guard.foot + glm::vec3(shadow_fall * guard.size * 0.4F, 0), guard.size * 0.75F,
                                     shade.faded(0.5F), {.softness = 0.6F}));
    }
    return sprites;
}

std::vector<Sprite> board_effects(const HexScene& scene) {
    std::vector<Sprite> sprites;
    const TurnAnimation& playout = scene.playout();
    const float size = scene.layout().size();
    for (Seat seat; seat.index < playout.before().seats; ++seat.index) {
        const hex::ResolvedAction* resolved = scene.deed_in_hand(seat);
        if (resolved == nullptr || !resolved->action.has_target()) continue;
        const glm::vec3 target = scene.tiles()[resolved->action.target].centre;
        const float age = playout.step() == Step::fortify ? playout.share() : (playout.share() - 0.42F) / 0.58F;
        const bool is_clash = playout.step() == Step::attack || resolved->outcome == hex::Outcome::collided;
        add_burst(sprites, target, size, age, is_clash ? rgb(0xFFB24A) : colour_of(seat).mixed(white, 0.4F));
    }
    return sprites;
}

}  // namespace sandtable::app
