#pragma once

#include <optional>
#include <span>

#include "app/render/fog_pass.hpp"
#include "app/render/ground_pass.hpp"
#include "app/render/model_pass.hpp"
#include "app/render/sprite_pass.hpp"
#include "app/scene/pane.hpp"
#include "app/scene/quality.hpp"

namespace sandtable::app {

/// Draws the table and all that stands on it into the window.
class FieldRenderer {
public:
    explicit FieldRenderer(const std::filesystem::path& shaders);

    /// `pixels` is the size of the window, which has `density` of them to each unit of a pane. Gives the number of
    /// draw calls for the panes.
    int draw(std::span<const Pane> panes, glm::ivec2 pixels, float density, Quality quality);
    /// The texture of the first pane's ground from above, with its fog.
    [[nodiscard]] unsigned plan() const { return plan_.id(); }

private:
    void draw_pane(const Pane& pane, const gpu::Texture& sight, float density, Quality quality);

    SpritePass sprites_;
    GroundPass ground_;
    FogPass fog_;
    ModelPass models_;
    gpu::Canvas plan_;
    std::shared_ptr<const battle::View> plan_drawn_for_;
    std::optional<gpu::SmoothTarget> smooth_;
};

}  // namespace sandtable::app
