#include "app/games/hex/render/hex_renderer.hpp"

#include "app/platform/gl.hpp"

namespace sandtable::app {

void HexRenderer::draw(const Viewport& viewport, SharedPasses& passes, const DrawSettings& settings) {
    const HexScene& scene = hex_scene(*viewport.scene);
    const glm::mat4& world_to_clip = viewport.camera.world_to_clip();
    const std::vector<HexFigure> figures = scene.figures();
    passes.models.begin(viewport, {}, settings.fine_mesh_threshold);
    for (const HexFigure& figure : figures) {
        passes.models.add_figure(figure.shape, MeshDetail::fine,
                                 {figure.foot, figure.facing, colour_of(figure.seat).mixed(white, 0.1F), figure.size, 0,
                                  figure.leg_swing, figure.weapon_swing});
    }

    glDisable(GL_BLEND);
    set_solid(true);
    passes.models.draw(world_to_clip, passes.no_fog);
    tiles_.draw(scene, settings.highlights, world_to_clip, passes.ground.baked_texture());
    // The ground comes last, so that the depth test saves shading what the tiles hide.
    passes.ground.draw_water(world_to_clip, passes.no_fog, 0);
    if (!settings.has_land) passes.ground.draw_land(world_to_clip, passes.no_fog);

    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    passes.sprites.draw(board_shadows(scene, figures), world_to_clip);
    passes.sprites.draw(board_effects(scene), world_to_clip);
    glDepthMask(GL_TRUE);
    set_solid(false);
}

}  // namespace sandtable::app
