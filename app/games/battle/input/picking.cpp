#include "app/games/battle/input/picking.hpp"

#include <glm/geometric.hpp>

#include "app/games/battle/scene/battle_scene.hpp"

namespace sandtable::app {
namespace {

std::optional<battle::RegimentId> regiment_at(const Viewport& viewport, const std::vector<Banner>& banners,
                                              glm::vec2 pixel) {
    for (const Banner& banner : banners) {
        if (banner.box.contains(pixel)) return regiment_id(banner.unit);
    }
    std::optional<battle::RegimentId> nearest;
    float least = 0;
    for (const RegimentVisual& troop : battle_scene(viewport).troops()) {
        const Rect bounds = bounds_of(viewport, troop);
        const float remoteness = glm::distance(bounds.centre(), pixel);
        if (!bounds.grown(2).contains(pixel) || (nearest && remoteness >= least)) continue;
        nearest = troop.look.id;
        least = remoteness;
    }
    return nearest;
}

}  // namespace

Picking picking_at(const Viewports& viewports, glm::vec2 pointer) {
    const Viewport& viewport = viewports.pane_under(pointer);
    const std::vector<Banner>& banners = viewports.banners_of(viewports.pane_at(pointer));
    const auto spot_at = [&viewport, &banners](glm::vec2 pixel) {
        return PickResult{battle::clamped(to_point(viewport.ground_under(pixel)), battle::field_half_size),
                          regiment_at(viewport, banners, pixel)};
    };
    const auto regiments_in = [&viewport](const Rect& box) {
        std::vector<battle::RegimentId> caught;
        for (const RegimentVisual& troop : battle_scene(viewport).troops()) {
            if (box.grown(4).contains(bounds_of(viewport, troop).centre())) caught.push_back(troop.look.id);
        }
        return caught;
    };
    return {spot_at, regiments_in, Angle::from_degrees(viewport.camera.yaw() * 180 / pi)};
}

}  // namespace sandtable::app
