#pragma once

#include <cmath>

#include <glm/vec3.hpp>

namespace sandtable::app {

/// Places a model in the world: its origin, and its three axes, which carry its scale. Each operation works in the
/// model's own coordinates, where x is forward, y left and z up.
struct ModelTransform {
    glm::vec3 origin{};
    glm::vec3 forward{1, 0, 0};
    glm::vec3 left{0, 1, 0};
    glm::vec3 up{0, 0, 1};

    [[nodiscard]] static ModelTransform standing(glm::vec3 foot, float facing, float size = 1) {
        const float cosine = std::cos(facing) * size;
        const float sine = std::sin(facing) * size;
        return {foot, {cosine, sine, 0}, {-sine, cosine, 0}, {0, 0, size}};
    }

    [[nodiscard]] glm::vec3 at(glm::vec3 point) const {
        return origin + forward * point.x + left * point.y + up * point.z;
    }
    [[nodiscard]] ModelTransform moved(glm::vec3 by) const { return {at(by), forward, left, up}; }

    /// Turns to the left.
    [[nodiscard]] ModelTransform turned(float angle) const {
        return rotated(&ModelTransform::forward, &ModelTransform::left, angle, {});
    }
    /// Tips the top forward.
    [[nodiscard]] ModelTransform pitched(float angle, glm::vec3 pivot) const {
        return rotated(&ModelTransform::up, &ModelTransform::forward, angle, pivot);
    }
    /// Tips the top to the left.
    [[nodiscard]] ModelTransform rolled(float angle, glm::vec3 pivot) const {
        return rotated(&ModelTransform::up, &ModelTransform::left, angle, pivot);
    }
    /// Tips the top towards `direction`, an angle to the left of forward.
    [[nodiscard]] ModelTransform toppled(float direction, float angle, float pivot_height) const {
        return angle == 0 ? *this : turned(direction).pitched(angle, {0, 0, pivot_height}).turned(-direction);
    }

private:
    using Axis = glm::vec3 ModelTransform::*;

    /// Rotates the axis `from` towards the axis `to`.
    [[nodiscard]] ModelTransform rotated(Axis from, Axis to, float angle, glm::vec3 pivot) const {
        if (angle == 0) return *this;
        const float cosine = std::cos(angle);
        const float sine = std::sin(angle);
        ModelTransform result = *this;
        result.*from = this->*from * cosine + this->*to * sine;
        result.*to = this->*to * cosine - this->*from * sine;
        result.origin += at(pivot) - result.at(pivot);
        return result;
    }
};

}  // namespace sandtable::app
