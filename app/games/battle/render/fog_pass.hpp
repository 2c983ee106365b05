#pragma once

#include <array>
#include <memory>
#include <optional>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/render/gl_objects.hpp"

namespace sandtable::app {

/// Renders the fog of war: a texture of the ground that each army sees, by the rules' own line of sight.
class FogPass {
public:
    explicit FogPass(const std::filesystem::path& shaders);

    /// A texture that is 1 where the scene's viewer sees, or null if there is no fog. It is cached for each view.
    /// Redrawing it changes the render target.
    const gpu::Texture* sight_map(const BattleScene& scene);

private:
    struct SightMap {
        gpu::RenderTexture texture;
        std::shared_ptr<const battle::View> drawn_for;
    };

    gpu::ShaderProgram fill_;
    gpu::ShaderProgram blur_;
    gpu::Mesh wedge_;
    gpu::Mesh square_;
    gpu::RenderTexture sharp_;

    std::array<std::optional<SightMap>, max_seats> maps_;
};

}  // namespace sandtable::app
