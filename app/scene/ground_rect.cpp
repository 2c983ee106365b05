#include "app/scene/ground_rect.hpp"

namespace sandtable::app {

GroundRect GroundRect::of(const Box& box) {
    const glm::vec2 forward(box.forward.x, box.forward.y);
    return {
        to_metres(box.centre), std::atan2(forward.y, forward.x), {to_float(box.half_depth), to_float(box.half_width)}};
}

std::array<glm::vec2, 4> GroundRect::corners(float margin) const {
    const glm::vec2 reach = half_size + margin;
    return {at(reach), at({reach.x, -reach.y}), at(-reach), at({-reach.x, reach.y})};
}

}  // namespace sandtable::app
