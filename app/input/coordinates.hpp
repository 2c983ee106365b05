#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <glm/vec2.hpp>

#include "sim/core/geometry.hpp"

// Conversions between the rules' fixed-point units and the window's metres and radians. z is up.

namespace sandtable::app {

inline constexpr float pi = std::numbers::pi_v<float>;

template <class Unit>
[[nodiscard]] float to_float(Quantity<Unit> quantity) {
    return static_cast<float>(quantity.amount());
}
[[nodiscard]] inline glm::vec2 to_metres(Point point) {
    return {to_float(point.x), to_float(point.y)};
}
[[nodiscard]] inline Point to_point(glm::vec2 metres) {
    return {Length::from(metres.x), Length::from(metres.y)};
}
[[nodiscard]] inline float to_radians(Angle angle) {
    return static_cast<float>(angle.degrees()) * pi / 180;
}
[[nodiscard]] inline glm::vec2 heading(float radians) {
    return {std::cos(radians), std::sin(radians)};
}
[[nodiscard]] inline glm::vec2 left_of(glm::vec2 way) {
    return {-way.y, way.x};
}

/// A rectangle of the window, with y running down.
struct Rect {
    glm::vec2 low{};
    glm::vec2 high{};

    [[nodiscard]] static Rect at(glm::vec2 corner, glm::vec2 size) { return {corner, corner + size}; }
    [[nodiscard]] static Rect spanning(glm::vec2 a, glm::vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    [[nodiscard]] glm::vec2 size() const { return high - low; }
    [[nodiscard]] glm::vec2 centre() const { return (low + high) / 2.0F; }
    [[nodiscard]] Rect grown(float margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] bool contains(glm::vec2 point) const { return overlaps({point, point}); }
    [[nodiscard]] bool overlaps(const Rect& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }

    [[nodiscard]] Rect grown(float across, float down) const {
        return {low - glm::vec2(across, down), high + glm::vec2(across, down)};
    }
    [[nodiscard]] Rect centred(glm::vec2 wanted) const {
        return at({std::floor(centre().x - wanted.x / 2), std::floor(centre().y - wanted.y / 2)}, wanted);
    }

    /// Each cuts a strip off one side and returns it, and leaves `gap` between the strip and the rest.
    Rect cut_left(float width, float gap = 0) {
        return at({std::exchange(low.x, low.x + width + gap), low.y}, {width, size().y});
    }
    Rect cut_top(float height, float gap = 0) {
        return at({low.x, std::exchange(low.y, low.y + height + gap)}, {size().x, height});
    }
    Rect cut_right(float width, float gap = 0) {
        return at({std::exchange(high.x, high.x - width - gap) - width, low.y}, {width, size().y});
    }
    Rect cut_bottom(float height, float gap = 0) {
        return at({low.x, std::exchange(high.y, high.y - height - gap) - height}, {size().x, height});
    }

    friend bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace sandtable::app
