#pragma once

#include <array>
#include <memory>
#include <optional>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/render/gpu.hpp"

namespace sandtable::app {

/// Maps what ground each army sees, by the rules' own sight.
class FogPass {
public:
    explicit FogPass(const std::filesystem::path& shaders);

    /// 1 where the scene's viewer sees. It changes the target of drawing if it has to draw the map anew.
    [[nodiscard]] const gpu::Texture& sight_map(const BattleScene& scene);

    /// 1 everywhere.
    [[nodiscard]] const gpu::Texture& clear_sight() const { return clear_; }

private:
    struct SightMap {
        gpu::RenderTexture canvas;
        std::shared_ptr<const battle::View> drawn_for;
    };

    gpu::Program fill_;
    gpu::Program blur_;
    gpu::Mesh wedge_;
    gpu::Mesh square_;
    gpu::RenderTexture sharp_;
    gpu::Texture clear_;
    std::array<std::optional<SightMap>, max_seats> maps_;
};

}  // namespace sandtable::app
