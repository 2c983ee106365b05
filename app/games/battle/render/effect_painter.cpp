#include "app/games/battle/render/effect_painter.hpp"

#include <glm/geometric.hpp>

namespace sandtable::app {
namespace {

constexpr float faintest_alpha = 0.015F;

}  // namespace

EffectPainter::EffectPainter(const TerrainVisual& terrain, const Camera& camera, float time)
    : terrain_(terrain), eye_(camera.eye()), time_(time) {}

glm::vec3 EffectPainter::beside(glm::vec3 centre, glm::vec2 offset) const {
    const glm::vec3 ahead = glm::normalize(centre - eye_);
    const glm::vec3 right = glm::normalize(glm::cross(ahead, {0.001F, 0, 1}));
    return centre + right * offset.x + glm::cross(right, ahead) * offset.y;
}

glm::vec3 EffectPainter::towards_eye(glm::vec3 point, float metres) const {
    return point + glm::normalize(eye_ - point) * metres;
}

void EffectPainter::oval(glm::vec3 centre, glm::vec2 radii, Colour colour, SpriteShape shape, float angle) {
    if (colour.alpha < faintest_alpha || radii.x <= 0) return;
    const glm::vec2 way = heading(angle);
    sprites_.push_back(Sprite::spanning(centre, beside(centre, way * radii.x) - centre,
                                        beside(centre, left_of(way) * radii.y) - centre, colour, shape));
}

void EffectPainter::puff(glm::vec3 centre, float radius, Colour colour, SpriteShape shape) {
    oval(towards_eye(centre, radius * 0.7F), glm::vec2(radius), colour, shape);
}

void EffectPainter::streak(glm::vec3 from, glm::vec3 to, float radius, Colour colour, SpriteShape shape) {
    const glm::vec3 side = glm::cross(to - from, from - eye_);
    if (colour.alpha < faintest_alpha || side == glm::vec3()) return;
    const float width = radius + glm::distance(eye_, from) / 2400;
    sprites_.push_back(
        Sprite::spanning((from + to) / 2.0F, (to - from) / 2.0F, glm::normalize(side) * width, colour, shape));
}

void EffectPainter::ring(glm::vec2 centre, float radius, float lift, float thickness, Colour colour) {
    constexpr int segments = 28;
    glm::vec3 last = above(centre + glm::vec2(radius, 0), lift);
    for (int segment = 1; segment <= segments; ++segment) {
        const glm::vec3 next = above(centre + heading(2 * pi * static_cast<float>(segment) / segments) * radius, lift);
        streak(last, next, thickness, colour, {.softness = 1, .squareness = 2, .glow = 0.5F});
        last = next;
    }
}

void EffectPainter::stain(glm::vec2 centre, float radius, Colour colour, SpriteShape shape) {
    if (colour.alpha < faintest_alpha) return;
    Sprite patch = Sprite::on_ground(terrain_, centre, 0, glm::vec2(radius), colour, shape);
    patch.centre.z += 0.12F;
    sprites_.push_back(patch);
}

}  // namespace sandtable::app
