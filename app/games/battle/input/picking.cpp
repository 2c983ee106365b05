#include "app/games/battle/input/picking.hpp"

#include <glm/geometric.hpp>

namespace sandtable::app {
namespace {

std::optional<battle::RegimentId> regiment_at(const Pane& pane, const std::vector<Banner>& banners, glm::vec2 pixel) {
    for (const Banner& banner : banners) {
        if (banner.box.contains(pixel)) return banner.regiment;
    }
    std::optional<battle::RegimentId> nearest;
    float least = 0;
    for (const Troop& troop : pane.battle().troops()) {
        const Rect bounds = pane.bounds_of(troop);
        const float remoteness = glm::distance(bounds.centre(), pixel);
        if (!bounds.grown(2).contains(pixel) || (nearest && remoteness >= least)) continue;
        nearest = troop.look.id;
        least = remoteness;
    }
    return nearest;
}

}  // namespace

Picking picking_in(const Pane& pane, const std::vector<Banner>& banners) {
    const auto spot_at = [&pane, &banners](glm::vec2 pixel) {
        return Spot{battle::clamped(to_point(pane.ground_under(pixel)), battle::field_half_size),
                    regiment_at(pane, banners, pixel)};
    };
    const auto regiments_in = [&pane](const Rect& box) {
        std::vector<battle::RegimentId> caught;
        for (const Troop& troop : pane.battle().troops()) {
            if (box.grown(4).contains(pane.bounds_of(troop).centre())) caught.push_back(troop.look.id);
        }
        return caught;
    };
    return {spot_at, regiments_in, Angle::from_degrees(pane.camera.yaw() * 180 / pi)};
}

}  // namespace sandtable::app
