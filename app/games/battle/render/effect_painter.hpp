#pragma once

#include <vector>

#include <glm/common.hpp>

#include "app/input/camera.hpp"
#include "app/render/sprite_pass.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {

inline constexpr SpriteShape smoke_sprite{.softness = 0.9F};
inline constexpr SpriteShape glow_sprite{.softness = 1, .glow = 0.75F};

/// An intensity that rises quickly and fades slowly as `age` goes from 0 to 1.
[[nodiscard]] inline float flare(float age) {
    return std::clamp(age * 8, 0.0F, 1.0F) * std::max(1 - age, 0.0F);
}

/// The point `share` of the way along an arc whose middle is `rise` above the straight line.
[[nodiscard]] inline glm::vec3 on_arc(glm::vec3 from, glm::vec3 to, float rise, float share) {
    return glm::mix(from, to, share) + glm::vec3(0, 0, rise * 4 * share * (1 - share));
}

/// Collects the sprites of one frame's effects, each turned to the camera. It leaves out those too faint to see.
class EffectPainter {
public:
    /// `time` is the scene's animation time.
    EffectPainter(const TerrainVisual& terrain, const Camera& camera, float time);

    /// An ellipse that faces the camera. `radii` run across the screen and up it.
    void oval(glm::vec3 centre, glm::vec2 radii, Colour colour, SpriteShape shape, float angle = 0);
    /// A disc that faces the camera. It is moved nearer, so that the ground does not cut it off.
    void puff(glm::vec3 centre, float radius, Colour colour, SpriteShape shape);
    /// It is never drawn thinner than about a pixel.
    void streak(glm::vec3 from, glm::vec3 to, float radius, Colour colour, SpriteShape shape);
    /// A level circle of streaks that follows the ground, which covers far fewer pixels than one hollow sprite.
    void ring(glm::vec2 centre, float radius, float lift, float thickness, Colour colour);
    /// A patch that lies on the ground.
    void stain(glm::vec2 centre, float radius, Colour colour, SpriteShape shape);

    /// Calls `draw` for each particle, with its own noise and its age from 0 to 1 in a cycle of `life_s` seconds.
    template <class Draw>
    void emit(int key, int particles, float life_s, const Draw& draw) const {
        for (int particle = 0; particle < particles; ++particle) {
            const float cycles = time_ / life_s + VisualNoise(key, particle).between(0, 1);
            draw(VisualNoise(key, particle, static_cast<int>(cycles)), glm::fract(cycles));
        }
    }

    [[nodiscard]] glm::vec3 above(glm::vec2 place, float lift) const { return terrain_.on_ground(place, lift); }
    /// A point that is `offset` across the screen and up it from `centre`, in metres.
    [[nodiscard]] glm::vec3 beside(glm::vec3 centre, glm::vec2 offset) const;
    [[nodiscard]] glm::vec3 towards_eye(glm::vec3 point, float metres) const;
    [[nodiscard]] float time() const { return time_; }
    [[nodiscard]] std::vector<Sprite> take() { return std::move(sprites_); }

private:
    const TerrainVisual& terrain_;
    glm::vec3 eye_;
    float time_;
    std::vector<Sprite> sprites_;
};

}  // namespace sandtable::app
