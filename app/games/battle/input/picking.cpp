#include "app/games/battle/input/picking.hpp"

#include <glm/geometric.hpp>

#include "app/games/battle/scene/battle_scene.hpp"

namespace sandtable::app {
namespace {

std::optional<battle::RegimentId> regiment_at(const Viewport& viewport, const std::vector<UnitBanner>& banners,
                                              glm::vec2 pixel) {
    for (const UnitBanner& banner : banners) {
        if (banner.box.contains(pixel)) return regiment_id(banner.unit);
    }
    std::optional<battle::RegimentId> nearest;
    float least = 0;
    for (const RegimentVisual& visual : battle_scene(viewport).regiments()) {
        const Rect bounds = bounds_of(viewport, visual);
        const float pick_distance = glm::distance(bounds.centre(), pixel);
        if (!bounds.grown(2).contains(pixel) || (nearest && pick_distance >= least)) continue;
        nearest = visual.state.id;
        least = pick_distance;
    }
    return nearest;
}

}  // namespace

RegimentPicker screen_picker_at(const Viewports& viewports, glm::vec2 pointer) {
    const Viewport& viewport = viewports.viewport_under(pointer);
    const std::vector<UnitBanner>& banners = viewports.banners_of(viewports.index_at(pointer));
    const auto pick_at = [&viewport, &banners](glm::vec2 pixel) {
        return PickResult{battle::clamped(to_point(viewport.ground_under(pixel)), battle::field_half_size),
                          regiment_at(viewport, banners, pixel)};
    };
    const auto regiments_in = [&viewport](const Rect& box) {
        std::vector<battle::RegimentId> caught;
        for (const RegimentVisual& visual : battle_scene(viewport).regiments()) {
            if (box.grown(4).contains(bounds_of(viewport, visual).centre())) caught.push_back(visual.state.id);
        }
        return caught;
    };
    return {pick_at, regiments_in, Angle::from_degrees(viewport.camera.yaw() * 180 / pi)};
}

}  // namespace sandtable::app
