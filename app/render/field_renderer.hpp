#pragma once

#include <optional>
#include <span>

#include "app/games/battle/render/fog_pass.hpp"
#include "app/games/hex/render/tile_pass.hpp"
#include "app/render/ground_pass.hpp"
#include "app/render/model_pass.hpp"
#include "app/render/sprite_pass.hpp"
#include "app/scene/graphics_quality.hpp"
#include "app/scene/viewport.hpp"

namespace sandtable::app {

/// What is drawn into: the window, or a `gpu::Target`.
struct RenderSurface {
    glm::ivec2 pixels;
    /// Pixels to each unit of a pane.
    float density = 1;
    unsigned framebuffer = 0;
};

/// Draws the table and all that stands on it.
class FieldRenderer {
public:
    explicit FieldRenderer(const std::filesystem::path& shaders);

    /// Leaves the surface as the target of drawing. Gives the number of draw calls for the panes.
    int draw(std::span<const Viewport> panes, const RenderSurface& surface, GraphicsQuality quality,
             std::span<const Glow> glows = {});
    /// The texture of the first pane's ground from above, with its fog.
    [[nodiscard]] unsigned plan() const { return plan_.id(); }

private:
    void draw_battle(const Viewport& viewport, const gpu::Texture& sight, float fine_from, GraphicsQuality quality);
    void draw_board(const Viewport& viewport, const HexScene& scene, std::span<const Glow> glows, float fine_from);

    SpritePass sprites_;
    GroundPass ground_;
    FogPass fog_;
    ModelPass models_;
    TilePass tiles_;
    gpu::RenderTexture plan_;
    std::shared_ptr<const battle::View> plan_drawn_for_;
    std::optional<gpu::Target> smooth_;
};

}  // namespace sandtable::app
