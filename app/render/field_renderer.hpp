#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "app/platform/layer.hpp"
#include "app/render/scene_renderer.hpp"

namespace sandtable::app {

/// The render target of a frame: the window, or a `gpu::Framebuffer`.
struct RenderSurface {
    glm::ivec2 pixels;
    /// Pixels for each unit of the layout.
    float density = 1;
    unsigned framebuffer = 0;
    /// The share of the window's width and height at which the light picture's field is drawn.
    float field_scale = 1;
};

/// Draws the table and all that stands on it, with the `SceneRenderer` of the game that is shown.
class FieldRenderer {
public:
    /// Keyed by the game's name.
    using SceneRenderers = std::map<std::string_view, std::unique_ptr<SceneRenderer>>;

    /// Throws if a shader is missing or does not compile.
    FieldRenderer(const std::filesystem::path& shaders, SceneRenderers games)
        : passes_(shaders), games_(std::move(games)) {}

    /// Leaves the surface bound. Returns the number of draw calls for the viewports, with the land's even if a copy
    /// served.
    int draw(std::span<const Viewport> viewports, const RenderSurface& surface, GraphicsQuality quality,
             std::span<const TileHighlight> highlights = {}, const std::shared_ptr<const GroundTint>& tint = nullptr);
    [[nodiscard]] unsigned minimap_texture(std::string_view game) const { return games_.at(game)->minimap_texture(); }

    /// Whether the window has been drawn with a camera that has moved, since the last call.
    [[nodiscard]] bool take_camera_moved() { return std::exchange(camera_moved_, false); }

private:
    /// All that decides how the land looks in one viewport.
    struct LandInputs {
        glm::mat4 world_to_clip{};
        glm::ivec4 scissor{};
        std::uint64_t ground_revision = 0;
        std::uint64_t sight_revision = 0;

        friend bool operator==(const LandInputs&, const LandInputs&) = default;
    };

    /// Binds the layer of the window's field, at `size`. True if it holds the land already, and false if it is blank.
    bool begin_layer(std::span<const Viewport> viewports, SceneRenderer& game, const RenderSurface& surface,
                     glm::ivec2 size);

    SharedPasses passes_;
    SceneRenderers games_;
    std::optional<gpu::Framebuffer> multisampled_;
    gpu::Compositor compositor_;
    /// The light picture's field, which is then stretched over the window.
    std::optional<gpu::Layer> field_;
    /// The land alone. It is half of a frame's work, and a copy of it serves while the camera stands still.
    std::optional<gpu::Layer> land_;
    std::vector<LandInputs> last_land_inputs_;
    bool is_land_current_ = false;
    bool camera_moved_ = false;
    int land_draw_calls_ = 0;
};

}  // namespace sandtable::app
