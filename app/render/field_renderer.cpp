#include "app/render/field_renderer.hpp"

#include "app/games/battle/render/battle_effects.hpp"
#include "app/games/battle/render/ground_decals.hpp"
#include "app/platform/gl.hpp"

namespace sandtable::app {
namespace {

constexpr Colour room_colour = rgb(0x11151A);

void set_capability(GLenum capability, bool on) {
    on ? glEnable(capability) : glDisable(capability);
}

void set_solid(bool solid) {
    set_capability(GL_DEPTH_TEST, solid);
    set_capability(GL_CULL_FACE, solid);
}

}  // namespace

FieldRenderer::FieldRenderer(const std::filesystem::path& shaders)
    : sprites_(shaders),
      ground_(shaders),
      fog_(shaders),
      models_(shaders),
      tiles_(shaders),
      plan_(256, gpu::Texture::Format::four_bytes) {}

int FieldRenderer::draw(std::span<const Viewport> panes, const RenderSurface& surface, GraphicsQuality quality,
                        std::span<const Glow> glows) {
    const auto [pixels, density, framebuffer] = surface;
    // Colours are premultiplied. Alpha is left alone, since the painted ground marks its water with it.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    const Scene& first = *panes.front().scene;
    ground_.prepare(first.shared_land(), quality == GraphicsQuality::full ? 2048 : 1024, sprites_);
    std::vector<const gpu::Texture*> sight_maps;
    const auto* battle = first.as_if<BattleScene>();
    for (const Viewport& viewport : panes)
        sight_maps.push_back(battle != nullptr ? &fog_.sight_map(viewport.battle()) : &fog_.clear_sight());
    if (battle != nullptr && std::exchange(plan_drawn_for_, battle->shared_view()) != battle->shared_view()) {
        glDisable(GL_BLEND);
        plan_.begin();
        ground_.draw_plan(*sight_maps.front());
    }

    if (quality == GraphicsQuality::light) {
        smooth_.reset();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    } else {
        if (!smooth_ || smooth_->size() != pixels) smooth_.emplace(pixels, gpu::Target::Edges::smooth);
        smooth_->begin();
    }
    glViewport(0, 0, pixels.x, pixels.y);
    glClearColor(room_colour.red, room_colour.green, room_colour.blue, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    const float fine_from = quality == GraphicsQuality::full ? 0 : 13 / density;
    const std::int64_t calls_before = gpu::draw_calls();
    for (std::size_t index = 0; const Viewport& viewport : panes) {
        const glm::ivec2 low(viewport.area.low * density);
        const glm::ivec2 high(viewport.area.high * density);
        glScissor(low.x, pixels.y - high.y, high.x - low.x, high.y - low.y);
        const auto* board = viewport.scene->as_if<HexScene>();
        board != nullptr ? draw_board(viewport, *board, glows, fine_from)
                         : draw_battle(viewport, *sight_maps[index++], fine_from, quality);
    }
    glDisable(GL_SCISSOR_TEST);
    if (smooth_) smooth_->copy_to(framebuffer);
    glActiveTexture(GL_TEXTURE0);
    return static_cast<int>(gpu::draw_calls() - calls_before);
}

void FieldRenderer::draw_board(const Viewport& viewport, const HexScene& scene, std::span<const Glow> glows,
                               float fine_from) {
    const glm::mat4& world_to_clip = viewport.camera.world_to_clip();
    const std::vector<Guard> guards = scene.guards();
    models_.gather(scene.land(), guards, viewport.camera, viewport.area, fine_from);

    glDisable(GL_BLEND);
    set_solid(true);
    models_.draw(world_to_clip, fog_.clear_sight());
    tiles_.draw(scene, glows, world_to_clip, ground_.painting());
    // Last, so that what the tiles hide of it is never shaded.
    ground_.draw(world_to_clip, fog_.clear_sight(), 0);

    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    sprites_.draw(board_shadows(scene, guards), world_to_clip);
    sprites_.draw(board_effects(scene), world_to_clip);
    glDepthMask(GL_TRUE);
    set_solid(false);
}

void FieldRenderer::draw_battle(const Viewport& viewport, const gpu::Texture& sight, float fine_from,
                                GraphicsQuality quality) {
    const BattleScene& scene = viewport.battle();
    const glm::mat4& world_to_clip = viewport.camera.world_to_clip();
    models_.gather(scene, viewport.camera, viewport.area, fine_from);

    glDisable(GL_BLEND);
    set_solid(true);
    ground_.draw(world_to_clip, sight, scene.time());

    glEnable(GL_BLEND);
    set_solid(false);
    std::vector<Sprite> marks = ground_marks(scene);
    if (quality == GraphicsQuality::light) add_blob_shadows(marks, viewport, fine_from);
    sprites_.draw(marks, world_to_clip);
    if (quality == GraphicsQuality::full) {
        // The stencil lets each pixel be darkened once, however many shadows fall on it.
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 0, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
        models_.draw_shadows(world_to_clip);
        glDisable(GL_STENCIL_TEST);
    }

    // Only a ghost is see-through.
    set_capability(GL_BLEND, !scene.view().remembered.empty());
    set_solid(true);
    models_.draw(world_to_clip, sight);

    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    sprites_.draw(effects_of(scene, viewport.camera), world_to_clip);
    glDepthMask(GL_TRUE);
    set_solid(false);
}

}  // namespace sandtable::app
