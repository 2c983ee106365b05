#pragma once

#include <vector>

#include <glm/vec4.hpp>

#include "app/render/gl_objects.hpp"
#include "app/scene/colour.hpp"
#include "app/scene/terrain_visual.hpp"

namespace sandtable::app {

/// The outline of a sprite. Each figure is a share of its radius.
struct SpriteShape {
    float softness = 1;
    float hollow = 0;
    /// 0 for a disc, 1 for a rectangle.
    float squareness = 0;
    /// 1 adds light instead of covering what is behind.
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
    /// Lying on the slope at `place`, with the first of `half_size` running the way of `facing`.
    [[nodiscard]] static Sprite on_ground(const TerrainVisual& terrain, glm::vec2 place, float facing,
                                          glm::vec2 half_size, Colour colour, SpriteShape shape);
};

class SpritePass {
public:
    explicit SpritePass(const std::filesystem::path& shaders);

    void draw(const std::vector<Sprite>& sprites, const glm::mat4& world_to_clip) const;

private:
    gpu::ShaderProgram program_;
    gpu::Mesh square_;
};

/// How far a shadow falls for each metre of height. It matches `sun` in the shaders.
inline constexpr glm::vec2 shadow_offset{0.62F, 0.42F};

}  // namespace sandtable::app
