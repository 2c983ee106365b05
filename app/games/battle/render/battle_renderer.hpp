#pragma once

#include "app/games/battle/render/fog_pass.hpp"
#include "app/render/scene_renderer.hpp"

namespace sandtable::app {

/// Draws a battle: the ground under its fog, decals, figures and effects, and the minimap's texture.
class BattleRenderer final : public SceneRenderer {
public:
    explicit BattleRenderer(const std::filesystem::path& shaders)
        : fog_(shaders), minimap_(256, gpu::Texture::Format::four_bytes) {}

    void prepare(std::span<const Viewport> viewports, SharedPasses& passes) override;
    [[nodiscard]] const gpu::Texture& sight_of(const Viewport& viewport, const SharedPasses& passes) override;
    void draw(const Viewport& viewport, SharedPasses& passes, const DrawSettings& settings) override;
    [[nodiscard]] unsigned minimap_texture() const override { return minimap_.id(); }

private:
    FogPass fog_;
    gpu::RenderTexture minimap_;
    std::shared_ptr<const battle::View> minimap_drawn_for_;
};

}  // namespace sandtable::app
