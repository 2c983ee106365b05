#include "app/render/field_renderer.hpp"

#include "app/platform/gl.hpp"

namespace sandtable::app {
namespace {

constexpr Colour clear_colour = rgb(0x11151A);

}  // namespace

int FieldRenderer::draw(std::span<const Viewport> viewports, const RenderSurface& surface, GraphicsQuality quality,
                        std::span<const TileHighlight> highlights, const std::shared_ptr<const GroundTint>& tint) {
    const auto [pixels, density, framebuffer] = surface;
    const bool is_full = quality == GraphicsQuality::full;
    // Colours are premultiplied. The target's alpha is preserved, since the ground's texture marks water in its alpha.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    const Scene& first = *viewports.front().scene;
    SceneRenderer& game = *games_.at(first.game());
    passes_.ground.prepare(first.shared_terrain(), is_full ? 2048 : 1024, passes_.sprites);
    passes_.ground.set_tint(tint);
    passes_.models.set_ground_tint(tint);
    game.prepare(viewports, passes_);

    if (is_full) {
        if (!multisampled_ || multisampled_->size() != pixels)
            multisampled_.emplace(pixels, gpu::Framebuffer::Edges::smooth);
        multisampled_->begin();
    } else {
        multisampled_.reset();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    }
    glViewport(0, 0, pixels.x, pixels.y);
    glClearColor(clear_colour.red, clear_colour.green, clear_colour.blue, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);

    const DrawSettings settings{quality, is_full ? 0 : 13 / density, highlights};
    const std::int64_t calls_before = gpu::draw_calls();
    for (const Viewport& viewport : viewports) {
        const glm::ivec2 low(viewport.area.low * density);
        const glm::ivec2 high(viewport.area.high * density);
        glScissor(low.x, pixels.y - high.y, high.x - low.x, high.y - low.y);
        game.draw(viewport, passes_, settings);
    }
    glDisable(GL_SCISSOR_TEST);
    if (multisampled_) multisampled_->copy_to(framebuffer);
    glActiveTexture(GL_TEXTURE0);
    return static_cast<int>(gpu::draw_calls() - calls_before);
}

}  // namespace sandtable::app
