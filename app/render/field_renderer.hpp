#pragma once

#include <map>
#include <memory>
#include <optional>

#include "app/render/scene_renderer.hpp"

namespace sandtable::app {

/// The render target of a frame: the window, or a `gpu::Framebuffer`.
struct RenderSurface {
    glm::ivec2 pixels;
    /// Pixels for each unit of the layout.
    float density = 1;
    unsigned framebuffer = 0;
};

/// Draws the table and all that stands on it, with the `SceneRenderer` of the game that is shown.
class FieldRenderer {
public:
    /// Keyed by the game's name.
    using SceneRenderers = std::map<std::string_view, std::unique_ptr<SceneRenderer>>;

    /// Throws if a shader is missing or does not compile.
    FieldRenderer(const std::filesystem::path& shaders, SceneRenderers games)
        : passes_(shaders), games_(std::move(games)) {}

    /// Leaves the surface bound. Returns the number of draw calls for the viewports.
    int draw(std::span<const Viewport> viewports, const RenderSurface& surface, GraphicsQuality quality,
             std::span<const TileHighlight> highlights = {}, const std::shared_ptr<const GroundTint>& tint = nullptr);
    [[nodiscard]] unsigned minimap_texture(std::string_view game) const { return games_.at(game)->minimap_texture(); }

private:
    SharedPasses passes_;
    SceneRenderers games_;
    std::optional<gpu::Framebuffer> multisampled_;
};

}  // namespace sandtable::app
