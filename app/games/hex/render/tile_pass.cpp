#include "app/games/hex/render/tile_pass.hpp"

#include <glm/geometric.hpp>

#include "app/render/mesh_builder.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

struct Instance {
    glm::vec3 centre;
    float variety = 0;
    Colour army_colour;
    Colour glow = black.faded(0);
    /// How far the shadows of its western and south-western neighbours reach, as shares of its size.
    glm::vec2 shadows{};
    float tint = 0;
    float size = 1;
};

/// A tile's mesh. Its top is at the origin, and its unused length is hidden under the ground.
gpu::Mesh prism() {
    MeshBuilder model(MeshDetail::fine);
    model.add_lathe({}, {0, 0, 1}, 6, {{-0.76F, 0.955F}, {-0.04F, 0.955F}, {0, 0.91F}, {0, 0}});
    return model.mesh(sizeof(Instance));
}

float shadow_from(const HexScene& scene, const HexTile& tile, float direction) {
    const HexLayout& layout = scene.layout();
    const auto neighbour = layout.cell_at(glm::vec2(tile.centre) + heading(direction) * layout.pitch());
    const float rise = neighbour ? std::max(scene.tiles()[*neighbour].centre.z - tile.centre.z, 0.0F) : 0;
    return rise / layout.size() * glm::dot(-shadow_offset, heading(direction));
}

Sprite flat_disc(glm::vec3 centre, float radius, Colour colour, SpriteShape shape) {
    return Sprite::spanning(centre + glm::vec3(0, 0, 0.06F), {radius, 0, 0}, {0, radius, 0}, colour, shape);
}

void add_burst(std::vector<Sprite>& sprites, glm::vec3 centre, float size, float age, Colour colour) {
    if (age <= 0) return;
    sprites.push_back(flat_disc(centre, size * (0.3F + std::sqrt(age)), colour.faded(1 - age),
                                {.softness = 0.12F, .hollow = 0.86F, .glow = 0.4F}));
    for (int particle = 0; particle < 14; ++particle) {
        VisualNoise noise(particle);
        const glm::vec2 way = heading(noise.between(-pi, pi)) * noise.between(0.3F, 1) * std::sqrt(age);
        const float lift = 0.2F + noise.between(0.3F, 1) * std::sin(pi * age * 0.8F);
        sprites.push_back(flat_disc(centre + glm::vec3(way, lift) * size, size * 0.11F,
                                    colour.mixed(white, 0.4F).faded(1 - age), {.softness = 0.8F, .glow = 0.6F}));
    }
}

}  // namespace

TilePass::TilePass(const std::filesystem::path& shaders) : program_(shaders, "hex_tile", "hex_tile"), prism_(prism()) {}

void TilePass::draw(const HexScene& scene, std::span<const TileHighlight> tile_highlights,
                    const glm::mat4& world_to_clip, const gpu::Texture& baked_texture) const {
    std::vector<Instance> instances;
    for (const HexTile& tile : scene.tiles()) {
        instances.push_back({.centre = tile.centre,
                             .variety = VisualNoise(instances.size()).between(0, 1),
                             .army_colour = tile.army_colour,
                             .shadows = {shadow_from(scene, tile, pi), shadow_from(scene, tile, pi * 4 / 3)},
                             .size = scene.layout().size()});
    }
    for (const TileHighlight& glow : tile_highlights) {
        instances[glow.tile].glow = glow.colour;
        instances[glow.tile].tint = glow.tint;
    }
    program_.use();
    program_.set("world_to_clip", world_to_clip);
    program_.set("baked_ground", 0, baked_texture);
    program_.set("height_for_power", HexScene::height_for_power);
    prism_.draw(std::span<const Instance>(instances));
}

std::vector<Sprite> board_shadows(const HexScene& scene, std::span<const HexFigure> figures) {
    constexpr Colour shade = rgb(0x140E08);
    std::vector<Sprite> sprites;
    for (const HexTile& tile : scene.tiles()) {
        sprites.push_back(flat_disc({glm::vec2(tile.centre) + shadow_offset * tile.centre.z * 0.7F, 0},
                                    scene.layout().size() * 1.16F, shade.faded(0.5F), {.softness = 0.25F}));
    }
    for (const HexFigure& figure : figures) {
        sprites.push_back(flat_disc(figure.foot + glm::vec3(shadow_offset * figure.size * 0.4F, 0), figure.size * 0.75F,
                                    shade.faded(0.5F), {.softness = 0.6F}));
    }
    return sprites;
}

std::vector<Sprite> board_effects(const HexScene& scene) {
    std::vector<Sprite> sprites;
    const TurnAnimation& animation = scene.animation();
    const float size = scene.layout().size();
    for (Seat seat; seat.index < animation.before().seats; ++seat.index) {
        const hex::ResolvedAction* resolved = scene.animated_action(seat);
        if (resolved == nullptr || !resolved->action.has_target()) continue;
        const glm::vec3 target = scene.tiles()[resolved->action.target].centre;
        const float age =
            animation.step() == TickStep::fortify ? animation.share() : (animation.share() - 0.42F) / 0.58F;
        const bool is_clash = animation.step() == TickStep::attack || resolved->outcome == hex::ActionOutcome::collided;
        add_burst(sprites, target, size, age, is_clash ? rgb(0xFFB24A) : colour_of(seat).mixed(white, 0.4F));
    }
    return sprites;
}

}  // namespace sandtable::app
