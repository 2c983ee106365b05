#include "app/render/ground_pass.hpp"

#include <glm/ext/matrix_clip_space.hpp>

#include "app/input/camera.hpp"
#include "app/platform/gl.hpp"
#include "app/render/mesh_builder.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

gpu::Texture noise_texture() {
    constexpr int side = 128;
    std::vector<std::uint8_t> bytes(std::size_t{side} * side * 4);
    VisualNoise chance(side);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(chance.between(0, 256));
    return {side, gpu::Texture::Format::four_bytes, bytes.data(), true};
}

/// Only the hills are cut into cells. One square does for the plain, which spares a software renderer much work.
gpu::Mesh relief_of(const TerrainVisual& land) {
    constexpr std::uint32_t cells = 80;
    constexpr std::uint32_t points = cells + 3;
    std::vector<glm::vec4> vertices;
    for (std::uint32_t row = 0; row < points; ++row) {
        for (std::uint32_t column = 0; column < points; ++column) {
            // The outermost points stand under the next ones in, to wall off a hill that the edge cuts through.
            const glm::vec2 wanted = (glm::vec2(column, row) - 1.0F) * (2 * half_field / cells) - half_field;
            const glm::vec2 place = glm::clamp(wanted, -half_field, half_field);
            vertices.emplace_back(place, place == wanted ? land.height_at(place) : 0, 1);
        }
    }
    std::vector<std::uint32_t> indices;
    const auto add_square = [&](std::uint32_t corner, std::uint32_t size) {
        const std::uint32_t above = corner + size * points;
        indices.insert(indices.end(), {corner, corner + size, above + size, corner, above + size, above});
    };
    for (std::uint32_t corner = 0; corner + points + 1 < vertices.size(); ++corner) {
        const auto is_raised = [&](std::uint32_t step) { return vertices[corner + step].z > 0; };
        if ((corner + 1) % points != 0 && (is_raised(0) || is_raised(1) || is_raised(points) || is_raised(points + 1)))
            add_square(corner, 1);
    }
    add_square(0, points - 1);
    return {std::span<const glm::vec4>(vertices), indices};
}

gpu::Mesh frame_mesh() {
    constexpr Material walnut{rgb(0x6B4428)};
    constexpr Material dark_walnut{rgb(0x4A2E1B)};
    constexpr Material brass{rgb(0xC9A45C)};
    // Heights, and distances to the corners of a square.
    const auto at = [](float height, float half_size, Material paint) {
        return Ring{height, half_size * std::numbers::sqrt2_v<float>, paint};
    };
    constexpr float outer = table_half_size - 1;
    MeshBuilder sculptor(Detail::fine);
    sculptor.turn({0, 0, 0}, {0, 0, 1}, 4,
                  {at(-9, outer - 1.5F, dark_walnut), at(-2, outer - 1.5F, dark_walnut), at(-1.5F, outer, walnut),
                   at(0.6F, outer, walnut), at(1.4F, outer - 0.9F, walnut), at(1.4F, half_field + 1.3F, brass),
                   at(1.4F, half_field + 0.8F, dark_walnut), at(-0.1F, half_field - 0.1F, dark_walnut)});
    return sculptor.mesh(0);
}

std::vector<Sprite> shadows_of_scenery(const TerrainVisual& land) {
    std::vector<Sprite> shadows;
    for (const Scenery& piece : land.scenery()) {
        const float size = piece.size * (piece.is_tree() ? 1 : 0.24F);
        shadows.push_back(Sprite::lying(land, glm::vec2(piece.foot) + shadow_fall * size * (piece.is_tree() ? 2.8F : 1),
                                        std::atan2(shadow_fall.y, shadow_fall.x), glm::vec2(3.1F, 2) * size,
                                        rgb(0x0A1A14).faded(piece.is_tree() ? 0.4F : 0.22F), {.softness = 0.5F}));
    }
    return shadows;
}

}  // namespace

GroundPass::GroundPass(const std::filesystem::path& shaders)
    : paint_(shaders, "whole_field", "paint_ground"),
      ground_(shaders, "ground", "ground"),
      plan_(shaders, "whole_field", "plan"),
      wood_(shaders, "frame", "frame"),

      square_(gpu::Mesh::square()),
      frame_(frame_mesh()) {}

void GroundPass::prepare(const std::shared_ptr<const TerrainVisual>& land, int side, const SpritePass& sprites) {
    if (painting_ && painting_->land == land && painting_->canvas.side() == side) return;
    painting_ = std::make_unique<Painting>(Painting{land, {side, gpu::Texture::Format::four_bytes}, relief_of(*land)});
    const gpu::Texture samples(TerrainVisual::samples_a_side, gpu::Texture::Format::four_floats,
                               land->samples().data());

    const gpu::Texture noise = noise_texture();

    painting_->canvas.begin();
    glDisable(GL_BLEND);
    paint_.use();
    paint_.set("land", 0, samples);
    paint_.set("noise", 1, noise);
    square_.draw();
    glEnable(GL_BLEND);
    sprites.draw(shadows_of_scenery(*land),
                 glm::ortho(-half_field, half_field, -half_field, half_field, -100.0F, 100.0F));
    // A smaller painting is never shrunk enough on the screen to shimmer.
    if (side > 1024) painting_->canvas.make_mipmaps();
}

void GroundPass::draw(const glm::mat4& world_to_clip, const gpu::Texture& sight, float time) const {
    wood_.use();
    wood_.set("world_to_clip", world_to_clip);

    frame_.draw();

    ground_.use();
    ground_.set("world_to_clip", world_to_clip);
    ground_.set("time", time);
    ground_.set("painting", 0, painting_->canvas);

    ground_.set("sight", 2, sight);
    painting_->relief.draw();
}

void GroundPass::draw_plan(const gpu::Texture& sight) const {
    plan_.use();
    plan_.set("painting", 0, painting_->canvas);
    plan_.set("sight", 2, sight);
    square_.draw();
}

}  // namespace sandtable::app
