#pragma once

#include <span>

#include "app/render/ground_pass.hpp"
#include "app/render/model_pass.hpp"
#include "app/render/sprite_pass.hpp"
#include "app/scene/graphics_quality.hpp"
#include "app/scene/viewport.hpp"

namespace sandtable::app {

/// The render passes that every game uses.
struct SharedPasses {
    explicit SharedPasses(const std::filesystem::path& shaders);

    SpritePass sprites;
    GroundPass ground;
    ModelPass models;
    /// A sight map in which all ground is seen.
    gpu::Texture no_fog;
};

/// A highlight on one tile of a board, for a player who is choosing a target.
struct TileHighlight {
    std::size_t tile = 0;
    /// The colour of its rim.
    Colour colour;
    /// How much it tints the tile inside the rim.
    float tint = 0;
};

/// How one frame's viewports are drawn.
struct DrawSettings {
    GraphicsQuality quality = GraphicsQuality::full;
    /// A model with more pixels to the metre than this gets its fine mesh.
    float fine_mesh_threshold = 0;
    std::span<const TileHighlight> highlights = {};
    /// The target already holds what `GroundPass::draw_land` would draw.
    bool has_land = false;
};

/// Draws one game's scenes.
class SceneRenderer {
public:
    virtual ~SceneRenderer() = default;

    /// Draws into textures of its own, before the frame's target is bound.
    virtual void prepare(std::span<const Viewport> /*viewports*/, SharedPasses& /*passes*/) {}
    /// The sight map that darkens the viewport's ground. Valid after `prepare`.
    [[nodiscard]] virtual const gpu::Texture& sight_of(const Viewport& /*viewport*/, const SharedPasses& passes) {
        return passes.no_fog;
    }
    /// Leaves depth testing and face culling off.
    virtual void draw(const Viewport& viewport, SharedPasses& passes, const DrawSettings& settings) = 0;
    /// The first viewport's ground from above, with its fog. 0 if the game has no minimap.
    [[nodiscard]] virtual unsigned minimap_texture() const { return 0; }
};

/// Turns depth testing and back-face culling on or off together.
void set_solid(bool solid);

}  // namespace sandtable::app
