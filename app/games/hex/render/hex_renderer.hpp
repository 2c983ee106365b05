#pragma once

#include "app/games/hex/render/tile_pass.hpp"
#include "app/render/scene_renderer.hpp"

namespace sandtable::app {

/// Draws HexWar's board, its miniatures and their effects.
class HexRenderer final : public SceneRenderer {
public:
    explicit HexRenderer(const std::filesystem::path& shaders) : tiles_(shaders) {}

    void draw(const Viewport& viewport, SharedPasses& passes, const DrawSettings& settings) override;

private:
    TilePass tiles_;
};

}  // namespace sandtable::app
