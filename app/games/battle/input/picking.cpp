#include "app/games/battle/input/picking.hpp"

#include <glm/geometric.hpp>

namespace sandtable::app {
namespace {

std::optional<battle::RegimentId> regiment_at(const Viewport& viewport, const std::vector<Banner>& banners,
                                              glm::vec2 pixel) {
    for (const Banner& banner : banners) {
        if (banner.box.contains(pixel)) return banner.regiment;
    }
    std::optional<battle::RegimentId> nearest;
    float least = 0;
    for (const RegimentVisual& troop : viewport.battle().troops()) {
        const Rect bounds = viewport.bounds_of(troop);
        const float remoteness = glm::distance(bounds.centre(), pixel);
        if (!bounds.grown(2).contains(pixel) || (nearest && remoteness >= least)) continue;
        nearest = troop.look.id;
        least = remoteness;
    }
    return nearest;
}

}  // namespace

Picking picking_in(const Viewport& viewport, const std::vector<Banner>& banners) {
    const auto spot_at = [&viewport, &banners](glm::vec2 pixel) {
        return PickResult{battle::clamped(to_point(viewport.ground_under(pixel)), battle::field_half_size),
                          regiment_at(viewport, banners, pixel)};
    };
    const auto regiments_in = [&viewport](const Rect& box) {
        std::vector<battle::RegimentId> caught;
        for (const RegimentVisual& troop : viewport.battle().troops()) {
            if (box.grown(4).contains(viewport.bounds_of(troop).centre())) caught.push_back(troop.look.id);
        }
        return caught;
    };
    return {spot_at, regiments_in, Angle::from_degrees(viewport.camera.yaw() * 180 / pi)};
}

}  // namespace sandtable::app
