#pragma once

#include <vector>

#include <glm/vec4.hpp>

#include "app/render/gl_objects.hpp"
#include "app/scene/colour.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// A sprite's shape and blending. Lengths are fractions of its radius.
struct SpriteShape {
    float softness = 1;
    float hollow = 0;
    /// 0 for a disc, 1 for a rectangle, and 2 for a band with hard ends, which joins up with the next.
    float squareness = 0;
    /// 1 blends additively, and 0 covers what is behind.
    float glow = 0;
};

/// A flat patch of colour: a shadow, a mark on the ground, a spark.
struct Sprite {
    glm::vec4 centre;
    glm::vec4 along;
    glm::vec4 across;
    Colour colour;
    SpriteShape shape;

    [[nodiscard]] static Sprite spanning(glm::vec3 centre, glm::vec3 along, glm::vec3 across, Colour colour,
                                         SpriteShape shape) {
        return {{centre, 1}, {along, 0}, {across, 0}, colour, shape};
    }
    /// A sprite that lies on the slope at `place`. `half_size.x` runs along `facing`.
    [[nodiscard]] static Sprite on_ground(const TerrainVisual& terrain, glm::vec2 place, float facing,
                                          glm::vec2 half_size, Colour colour, SpriteShape shape);
};

/// Draws sprites in one instanced draw call.
class SpritePass {
public:
    explicit SpritePass(const std::filesystem::path& shaders);

    void draw(const std::vector<Sprite>& sprites, const glm::mat4& world_to_clip) const;

private:
    gpu::ShaderProgram program_;
    gpu::Mesh square_;
};

/// A shadow's offset for each metre of height. It must match `sun` in the shaders.
inline constexpr glm::vec2 shadow_offset{0.62F, 0.42F};

}  // namespace sandtable::app
