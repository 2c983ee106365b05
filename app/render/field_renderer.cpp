#include "app/render/field_renderer.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "app/platform/gl.hpp"

namespace sandtable::app {
namespace {

constexpr Colour clear_colour = rgb(0x11151A);

void clear_target(glm::ivec2 size) {
    glViewport(0, 0, size.x, size.y);
    glClearColor(clear_colour.red, clear_colour.green, clear_colour.blue, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

/// The left, bottom, width and height of the viewport, in a target of `size` pixels that stands for the surface.
glm::ivec4 scissor_of(const Viewport& viewport, const RenderSurface& surface, glm::ivec2 size) {
    const glm::vec2 density = glm::vec2(size) / glm::vec2(surface.pixels) * surface.density;
    const glm::ivec2 low(viewport.area.low * density);
    const glm::ivec2 high(viewport.area.high * density);
    return {low.x, size.y - high.y, high - low};
}

void set_scissor(glm::ivec4 box) {
    glScissor(box.x, box.y, box.z, box.w);
}

}  // namespace

bool FieldRenderer::begin_layer(std::span<const Viewport> viewports, SceneRenderer& game, const RenderSurface& surface,
                                glm::ivec2 size) {
    std::vector<LandInputs> inputs;
    for (const Viewport& viewport : viewports) {
        inputs.push_back({viewport.camera.world_to_clip(), scissor_of(viewport, surface, size),
                          passes_.ground.shown_texture().revision(), game.sight_of(viewport, passes_).revision()});
    }
    if (!field_ || !land_ || field_->size() != size) {
        field_.emplace(size, gpu::Layer::Depth::buffered);
        land_.emplace(size, gpu::Layer::Depth::buffered);
        is_land_current_ = false;
    }
    const bool has_moved =
        !std::ranges::equal(inputs, last_land_inputs_, {}, &LandInputs::world_to_clip, &LandInputs::world_to_clip);
    camera_moved_ = camera_moved_ || has_moved;
    if (std::exchange(last_land_inputs_, inputs) != inputs) is_land_current_ = false;
    // The next frame would probably have no use for a copy.
    if (has_moved) {
        field_->begin();
        clear_target(size);
        return false;
    }
    if (!std::exchange(is_land_current_, true)) {
        const std::int64_t calls_before = gpu::draw_calls();
        land_->begin();
        clear_target(size);
        glDisable(GL_BLEND);
        glEnable(GL_SCISSOR_TEST);
        set_solid(true);
        for (const Viewport& viewport : viewports) {
            set_scissor(scissor_of(viewport, surface, size));
            passes_.ground.draw_land(viewport.camera.world_to_clip(), game.sight_of(viewport, passes_));
        }
        glDisable(GL_SCISSOR_TEST);
        land_draw_calls_ = static_cast<int>(gpu::draw_calls() - calls_before);
    }
    land_->copy_to(*field_);
    return true;
}

int FieldRenderer::draw(std::span<const Viewport> viewports, const RenderSurface& surface, GraphicsQuality quality,
                        std::span<const TileHighlight> highlights, const std::shared_ptr<const GroundTint>& tint) {
    const auto [pixels, density, framebuffer, field_scale] = surface;
    const bool is_full = quality == GraphicsQuality::full;
    // Colours are premultiplied. The target's alpha is preserved, since the ground's texture marks water in its alpha.
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    const Scene& first = *viewports.front().scene;
    SceneRenderer& game = *games_.at(first.game());
    passes_.ground.prepare(first.shared_terrain(), is_full ? 2048 : 1024, passes_.sprites);
    passes_.ground.set_tint(tint);
    passes_.models.set_ground_tint(tint);
    game.prepare(viewports, passes_);

    // The window has no depth buffer, so only an export is drawn straight into its target.
    const bool uses_layer = !is_full && framebuffer == 0;
    const glm::ivec2 size = uses_layer ? glm::max(glm::ivec2(glm::round(glm::vec2(pixels) * field_scale)), 1) : pixels;
    DrawSettings settings{quality, is_full ? 0 : 13 / density, highlights};
    if (!is_full) multisampled_.reset();
    if (is_full && (!multisampled_ || multisampled_->size() != pixels))
        multisampled_.emplace(pixels, gpu::Framebuffer::Edges::smooth);
    if (uses_layer) {
        settings.has_land = begin_layer(viewports, game, surface, size);
    } else {
        field_.reset();
        land_.reset();
        glBindFramebuffer(GL_FRAMEBUFFER, multisampled_ ? multisampled_->id() : framebuffer);
        clear_target(size);
    }

    const std::int64_t calls_before = gpu::draw_calls();
    glEnable(GL_SCISSOR_TEST);
    for (const Viewport& viewport : viewports) {
        set_scissor(scissor_of(viewport, surface, size));
        game.draw(viewport, passes_, settings);
    }
    glDisable(GL_SCISSOR_TEST);
    if (multisampled_) multisampled_->copy_to(framebuffer);
    if (field_) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDisable(GL_BLEND);
        compositor_.draw(*field_, {0, 0}, pixels);
        glFlush();
    }
    glActiveTexture(GL_TEXTURE0);
    return static_cast<int>(gpu::draw_calls() - calls_before) + (settings.has_land ? land_draw_calls_ : 0);
}

}  // namespace sandtable::app
