#include "app/render/sprite_pass.hpp"

namespace sandtable::app {

Sprite Sprite::on_ground(const TerrainVisual& terrain, glm::vec2 place, float facing, glm::vec2 half_size,
                         Colour colour, SpriteShape shape) {
    const auto reach = [&](glm::vec2 way) {
        return (terrain.on_ground(place + way) - terrain.on_ground(place - way)) / 2.0F;
    };
    return spanning(terrain.on_ground(place), reach(heading(facing) * half_size.x),
                    reach(left_of(heading(facing)) * half_size.y), colour, shape);
}

SpritePass::SpritePass(const std::filesystem::path& shaders)
    : program_(shaders, "sprite", "sprite"), square_(gpu::Mesh::square(sizeof(Sprite))) {}

void SpritePass::draw(const std::vector<Sprite>& sprites, const glm::mat4& world_to_clip) const {
    program_.use();
    program_.set("world_to_clip", world_to_clip);
    square_.draw(std::span(sprites));
}

}  // namespace sandtable::app
