#include "app/input/camera_scroller.hpp"

#include "app/input/camera_keys.hpp"

namespace sandtable::app {
namespace {

constexpr float scroll_pixels_per_second = 600;
constexpr float shortest_scroll_s = 0.06F;
/// A stalled frame must not throw the camera across the table.
constexpr float longest_scroll_step_s = 0.1F;
constexpr float edge_pixels = 16;
/// The pointer crosses an edge on its way to the top bar or the timeline, and that must not scroll.
constexpr float edge_delay_s = 0.15F;

constexpr std::array pan_actions{camera_key::pan_up, camera_key::pan_left, camera_key::pan_down, camera_key::pan_right};
const std::array<glm::vec2, 4> pan_directions{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

}  // namespace

bool CameraScroller::handle(const InputEvent& event, const KeyBindings& keys) {
    for (std::size_t index = 0; index < pan_actions.size(); ++index) {
        if (!keys.matches(pan_actions[index], event)) continue;
        held_[index] = {event.key, shortest_scroll_s};
        return true;
    }
    return false;
}

glm::vec2 CameraScroller::travel_by_keys(const std::vector<Key>& held, float seconds) {
    glm::vec2 travel{};
    for (std::size_t index = 0; HeldKey & pan : held_) {
        if (std::ranges::count(held, pan.key) == 0) pan.key = 0;
        travel += pan_directions[index++] * (pan.key != 0 ? seconds : std::min(seconds, pan.seconds_owed));
        pan.seconds_owed = std::max(pan.seconds_owed - seconds, 0.0F);
    }
    return travel;
}

glm::vec2 CameraScroller::travel_by_edge(std::optional<glm::vec2> pointer, const Rect& area, float seconds) {
    const Rect inner = area.grown(-edge_pixels);
    if (!pointer || !area.contains(*pointer) || inner.contains(*pointer)) {
        seconds_at_edge_ = 0;
        return {};
    }
    seconds_at_edge_ += seconds;
    const glm::vec2 way(static_cast<int>(pointer->x > inner.high.x) - static_cast<int>(pointer->x < inner.low.x),
                        static_cast<int>(pointer->y > inner.high.y) - static_cast<int>(pointer->y < inner.low.y));
    return seconds_at_edge_ > edge_delay_s ? way * seconds : glm::vec2();
}

void CameraScroller::scroll(Camera& camera, const HeldInput& held, const Rect& area, float seconds) {
    const float step = std::min(seconds, longest_scroll_step_s);
    const glm::vec2 travel = travel_by_keys(held.keys, step) + travel_by_edge(held.pointer, area, step);
    const glm::vec2 middle = camera.safe_area().centre();
    if (travel != glm::vec2()) camera.drag(middle + travel * scroll_pixels_per_second, middle);
}

}  // namespace sandtable::app
