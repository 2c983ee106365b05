#pragma once

#include <initializer_list>
#include <vector>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "app/render/gl_objects.hpp"
#include "app/scene/colour.hpp"

namespace sandtable::app {

/// A coarse model is for figures that are only a few pixels tall.
enum class MeshDetail : std::uint8_t { coarse, fine };

struct Material {
    Colour colour;
    /// Whether `colour` is only a shade of the army's.
    bool is_tinted = false;
};

/// A cut through a turned shape. Its paint runs on to the next ring.
struct LatheRing {
    /// 0 at the start of the axis and 1 at its end.
    float along = 0;
    float radius = 0;
    Material material = {};
};

/// What a part swings about: a hip or a shoulder, given by its x and z.
struct MeshJoint {
    glm::vec2 pivot{};
    /// How much of the figure's stride, and of its stroke, turns the part.
    float leg_swing = 0;
    float weapon_swing = 0;
};

/// Builds a flat-shaded model out of shapes turned as on a lathe. x is forward, y left and z up.
class MeshBuilder {
public:
    explicit MeshBuilder(MeshDetail detail) : detail_(detail) {}

    [[nodiscard]] bool is_fine() const { return detail_ == MeshDetail::fine; }

    /// The parts that follow hang on this joint.
    void attach_to(const MeshJoint& joint) { joint_ = joint; }
    /// `width_scale` scales the shape from side to side, across y.
    void add_lathe(glm::vec3 from, glm::vec3 to, int sides, std::initializer_list<LatheRing> rings,
                   float width_scale = 1);
    /// A thin three-sided part. A coarse one is thicker, so that it still shows.
    void add_rod(glm::vec3 from, glm::vec3 to, float radius, Material material);

    [[nodiscard]] gpu::Mesh mesh(std::size_t instance_size) const;

private:
    struct Vertex {
        glm::vec4 position;
        glm::vec4 normal;
        /// Its alpha is 1 for livery.
        Colour colour;
        MeshJoint joint;
    };

    MeshDetail detail_;
    MeshJoint joint_;
    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
};

}  // namespace sandtable::app
