#include "app/render/ground_pass.hpp"

#include <algorithm>

#include <glm/ext/matrix_clip_space.hpp>

#include "app/input/camera.hpp"
#include "app/platform/gl.hpp"
#include "app/render/mesh_builder.hpp"
#include "app/render/scenery_shadows.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

gpu::Texture noise_texture() {
    constexpr int side = 128;
    std::vector<std::uint8_t> bytes(std::size_t{side} * side * 4);
    VisualNoise random(side);
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.between(0, 256));
    return {side, gpu::Texture::Format::four_bytes, bytes.data(), true};
}

/// A small texture is never minified enough to shimmer.
void make_mipmaps_if_large(const gpu::Texture& ground) {
    if (ground.side() > 1024) ground.make_mipmaps();
}

enum class GroundSurface : std::uint8_t { land, water };

/// Only hills and rivers are tessellated. Level land is one quad, which is much faster on a software renderer.
gpu::Mesh build_terrain_mesh(const TerrainVisual& terrain, GroundSurface surface) {
    const bool is_water = surface == GroundSurface::water;
    // The water is lifted a little, so that the depth test hides the quad under it.
    const float lift = is_water ? 0.02F : 0;
    constexpr std::uint32_t cells = 80;
    constexpr std::uint32_t points = cells + 3;
    std::vector<glm::vec4> vertices;
    for (std::uint32_t row = 0; row < points; ++row) {
        for (std::uint32_t column = 0; column < points; ++column) {
            // The outermost vertices lie directly under the next ones in, to close off a hill that the field's edge
            // cuts through.
            const glm::vec2 wanted = (glm::vec2(column, row) - 1.0F) * (2 * half_field / cells) - half_field;
            const glm::vec2 place = glm::clamp(wanted, -half_field, half_field);
            vertices.emplace_back(place, place == wanted ? terrain.height_at(place) + lift : 0, 1);
        }
    }
    std::vector<std::uint32_t> indices;
    const auto add_quad = [&](std::uint32_t corner, std::uint32_t width, std::uint32_t height) {
        const std::uint32_t above = corner + height * points;
        indices.insert(indices.end(), {corner, corner + width, above + width, corner, above + width, above});
    };
    const auto is_hilly = [&](std::uint32_t corner) {
        return std::ranges::any_of(std::array{corner, corner + 1, corner + points, corner + points + 1},
                                   [&](std::uint32_t vertex) { return vertices[vertex].z > lift; });
    };
    const auto is_wet = [&](std::uint32_t corner) {
        // This reaches a cell's corners, and allows for the uneven shore.
        constexpr float shore_margin = 2.6F;
        return terrain.sample_at_place(glm::vec2(vertices[corner] + vertices[corner + points + 1]) / 2.0F).to_water <
               shore_margin;
    };
    for (std::uint32_t corner = 0, width = 1; corner + points + 1 < vertices.size();
         corner += std::exchange(width, 1)) {
        if ((corner + 1) % points == 0 || is_wet(corner) != is_water) continue;
        // Level water is joined into strips.
        const bool is_level = !is_hilly(corner);
        while (is_water && is_level && (corner + width + 1) % points != 0 && is_wet(corner + width) &&
               !is_hilly(corner + width))
            ++width;
        if (is_water || !is_level) add_quad(corner, width, 1);
    }
    if (!is_water) add_quad(0, points - 1, points - 1);
    return {std::span<const glm::vec4>(vertices), indices};
}

gpu::Mesh frame_mesh() {
    constexpr Material walnut{rgb(0x6B4428)};
    constexpr Material dark_walnut{rgb(0x4A2E1B)};
    constexpr Material brass{rgb(0xC9A45C)};
    // A ring's radius is the distance to the corners of its square.
    const auto at = [](float height, float half_size, Material material) {
        return LatheRing{height, half_size * std::numbers::sqrt2_v<float>, material};
    };
    constexpr float outer = table_half_size - 1;
    MeshBuilder builder(MeshDetail::fine);
    builder.add_lathe({0, 0, 0}, {0, 0, 1}, 4,
                      {at(-9, outer - 1.5F, dark_walnut), at(-2, outer - 1.5F, dark_walnut), at(-1.5F, outer, walnut),
                       at(0.6F, outer, walnut), at(1.4F, outer - 0.9F, walnut), at(1.4F, half_field + 1.3F, brass),
                       at(1.4F, half_field + 0.8F, dark_walnut), at(-0.1F, half_field - 0.1F, dark_walnut)});
    return builder.mesh(0);
}

}  // namespace

GroundPass::GroundPrograms::GroundPrograms(const std::filesystem::path& shaders, bool has_fog)
    : water(shaders, "ground", "ground", {}, has_fog ? "#define WATER\n#define FOG\n" : "#define WATER\n"),
      land(shaders, "ground", "ground", {}, has_fog ? "#define FOG\n" : "") {}

GroundPass::GroundPass(const std::filesystem::path& shaders)
    : bake_(shaders, "whole_field_quad", "bake_ground", "bake"),
      bake_marsh_(shaders, "whole_field_quad", "bake_marsh", "bake"),
      bake_stakes_(shaders, "whole_field_quad", "bake_stakes", "bake"),
      bake_rocks_(shaders, "whole_field_quad", "bake_rocks", "bake"),
      tint_(shaders, "whole_field_quad", "tint_ground"),
      fogged_ground_(shaders, true),
      clear_ground_(shaders, false),
      minimap_(shaders, "whole_field_quad", "minimap"),
      frame_program_(shaders, "table_frame", "table_frame"),

      square_(gpu::Mesh::square()),
      frame_(frame_mesh()) {}

void GroundPass::prepare(const std::shared_ptr<const TerrainVisual>& terrain, int side, const SpritePass& sprites) {
    if (baked_ && baked_->terrain == terrain && baked_->texture.side() == side) return;
    baked_ = std::make_unique<BakedGround>(BakedGround{terrain,
                                                       {side, gpu::Texture::Format::four_bytes},
                                                       build_terrain_mesh(*terrain, GroundSurface::water),
                                                       build_terrain_mesh(*terrain, GroundSurface::land)});
    const gpu::Texture samples(sample_grid::side, gpu::Texture::Format::four_floats, terrain->samples().data());

    const gpu::Texture noise = noise_texture();

    baked_->texture.begin();
    const auto use = [&](const gpu::ShaderProgram& program) {
        program.use();
        program.set("terrain", 0, samples);
        program.set("noise", 1, noise);
    };
    glDisable(GL_BLEND);
    use(bake_);
    square_.draw();
    glEnable(GL_BLEND);
    const auto paint = [&](const gpu::ShaderProgram& program, const DistanceField& field) {
        if (field.empty()) return;
        const gpu::Texture cells(sample_grid::side, gpu::Texture::Format::four_floats, field.cells().data());
        use(program);
        program.set("patches", 2, cells);
        square_.draw();
    };
    paint(bake_marsh_, terrain->patches().marsh);
    paint(bake_stakes_, terrain->patches().stakes);
    paint(bake_rocks_, terrain->patches().rocks);
    sprites.draw(shadows_of_scenery(*terrain),
                 glm::ortho(-half_field, half_field, -half_field, half_field, -100.0F, 100.0F));
    make_mipmaps_if_large(baked_->texture);
}

void GroundPass::set_tint(const std::shared_ptr<const GroundTint>& tint) {
    if (std::exchange(baked_->tint, tint) == tint) return;
    if (!tint) return baked_->tinted.reset();
    const int side = baked_->texture.side();
    std::optional<gpu::RenderTexture>& tinted = baked_->tinted;
    if (!tinted) tinted.emplace(side, gpu::Texture::Format::four_bytes);
    const gpu::Texture pixels(tint->side, gpu::Texture::Format::four_bytes, tint->pixels.data());
    tinted->begin();
    tint_.use();
    tint_.set("baked_ground", 0, baked_->texture);
    tint_.set("tint", 1, pixels);
    glDisable(GL_BLEND);
    square_.draw();
    glEnable(GL_BLEND);
    make_mipmaps_if_large(*tinted);
}

const gpu::ShaderProgram& GroundPass::use_program(gpu::ShaderProgram GroundPrograms::* surface,
                                                  const glm::mat4& world_to_clip, const gpu::Texture& sight) const {
    // A sight map of one texel has no fog.
    const gpu::ShaderProgram& program = (sight.side() == 1 ? clear_ground_ : fogged_ground_).*surface;
    program.use();
    program.set("world_to_clip", world_to_clip);
    program.set("baked_ground", 0, baked_->shown());
    program.set("sight", 2, sight);
    return program;
}

void GroundPass::draw_land(const glm::mat4& world_to_clip, const gpu::Texture& sight) const {
    frame_program_.use();
    frame_program_.set("world_to_clip", world_to_clip);
    frame_.draw();
    use_program(&GroundPrograms::land, world_to_clip, sight);
    baked_->land_mesh.draw();
}

void GroundPass::draw_water(const glm::mat4& world_to_clip, const gpu::Texture& sight, float time) const {
    use_program(&GroundPrograms::water, world_to_clip, sight).set("time", time);
    // Water wins a tie with the land, whichever comes first.
    glDepthFunc(GL_LEQUAL);
    baked_->water_mesh.draw();
    glDepthFunc(GL_LESS);
}

void GroundPass::draw_minimap(const gpu::Texture& sight, float brightness) const {
    minimap_.use();
    minimap_.set("brightness", brightness);
    minimap_.set("baked_ground", 0, baked_->shown());
    minimap_.set("sight", 2, sight);
    square_.draw();
}

}  // namespace sandtable::app
