#include "app/games/battle/render/battle_renderer.hpp"

#include <utility>

#include "app/games/battle/render/battle_effects.hpp"
#include "app/games/battle/render/figure_animation.hpp"
#include "app/games/battle/render/ground_decals.hpp"
#include "app/games/battle/render/remains_models.hpp"
#include "app/platform/gl.hpp"

namespace sandtable::app {

const gpu::Texture& BattleRenderer::sight_of(const Viewport& viewport, const SharedPasses& passes) {
    const gpu::Texture* sight = fog_.sight_map(battle_scene(viewport));
    return sight != nullptr ? *sight : passes.no_fog;
}

void BattleRenderer::prepare(std::span<const Viewport> viewports, SharedPasses& passes) {
    // Each sight map is updated here, so that `draw` finds it cached and does not change the render target.
    for (const Viewport& viewport : viewports) fog_.sight_map(battle_scene(viewport));
    const auto& view = battle_scene(viewports.front()).shared_view();
    if (std::exchange(minimap_drawn_for_, view) == view) return;
    glDisable(GL_BLEND);
    minimap_.begin();
    passes.ground.draw_minimap(sight_of(viewports.front(), passes));
}

void BattleRenderer::draw(const Viewport& viewport, SharedPasses& passes, const DrawSettings& settings) {
    const BattleScene& scene = battle_scene(viewport);
    const gpu::Texture& sight = sight_of(viewport, passes);
    const glm::mat4& world_to_clip = viewport.camera.world_to_clip();

    glDisable(GL_BLEND);
    set_solid(true);
    passes.ground.draw_water(world_to_clip, sight, scene.clock().animation_time());
    if (!settings.has_land) passes.ground.draw_land(world_to_clip, sight);

    glEnable(GL_BLEND);
    set_solid(false);
    std::vector<Sprite> decals = ground_decals(scene);
    if (settings.quality == GraphicsQuality::light) add_blob_shadows(decals, viewport, settings.fine_mesh_threshold);
    passes.sprites.draw(decals, world_to_clip);
    // A software renderer's threads start only at a flush. They fill the ground while this one poses the figures.
    glFlush();

    pose_regiments(passes.models, viewport, settings.fine_mesh_threshold);
    pose_remains(passes.models, viewport, settings.fine_mesh_threshold);
    if (settings.quality == GraphicsQuality::full) {
        // The stencil lets each pixel be darkened once, however many shadows fall on it.
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 0, 0xFF);
        glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
        passes.models.draw_shadows(world_to_clip);
        glDisable(GL_STENCIL_TEST);
    }

    // Only last sightings and men who leave the battle are translucent, and blending is slow on a software renderer.
    if (scene.view().remembered.empty() && scene.casualties().runaways().empty()) glDisable(GL_BLEND);
    set_solid(true);
    passes.models.draw(world_to_clip, sight);

    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    passes.sprites.draw(effect_sprites(scene, viewport.camera), world_to_clip);
    glDepthMask(GL_TRUE);
    set_solid(false);
}

}  // namespace sandtable::app
