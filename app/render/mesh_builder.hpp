#pragma once

#include <initializer_list>
#include <vector>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "app/render/gl_objects.hpp"
#include "app/scene/colour.hpp"

namespace sandtable::app {

/// A mesh's level of detail. `coarse` is for figures that are only a few pixels tall.
enum class MeshDetail : std::uint8_t { coarse, fine };

/// The colour of one part of a mesh.
struct Material {
    Colour colour;
    /// Whether `colour` is multiplied by the instance's colour, such as its army's.
    bool is_tinted = false;
};

/// One cross-section of a lathed shape. Its material covers the surface up to the next ring.
struct LatheRing {
    /// 0 at the start of the axis and 1 at its end.
    float along = 0;
    float radius = 0;
    Material material = {};
};

/// How a part of a mesh moves with a `JointPose`.
struct MeshJoint {
    /// The x and z of the point that the part rotates about.
    glm::vec2 pivot{};
    /// Which of the pose's four angles rotates the part, and which of its two shifts moves it. Both count from 1, and 0
    /// is none.
    float angle = 0;
    float shift = 0;
};

/// Builds a flat-shaded mesh out of lathed shapes (surfaces of revolution). x is forward, y left and z up.
class MeshBuilder {
public:
    explicit MeshBuilder(MeshDetail detail) : detail_(detail) {}

    [[nodiscard]] bool is_fine() const { return detail_ == MeshDetail::fine; }

    /// Attaches the parts that are added next to this joint.
    void attach_to(const MeshJoint& joint) { joint_ = joint; }
    /// Attaches the first ring of the last lathed shape to another joint, so that the shape stretches between the two.
    void attach_start_to(const MeshJoint& joint);
    /// Revolves `rings` about the axis from `from` to `to`. `width_scale` scales the shape along y.
    void add_lathe(glm::vec3 from, glm::vec3 to, int sides, std::initializer_list<LatheRing> rings,
                   float width_scale = 1);
    /// Adds a thin three-sided part. It is thicker in a coarse mesh, so that it stays visible.
    void add_rod(glm::vec3 from, glm::vec3 to, float radius, Material material);
    /// The corners run anticlockwise, seen from outside.
    void add_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Material material);
    /// Shades all that has been added as if it faced half upwards, as cloth does that the sun shines through.
    void make_translucent();

    [[nodiscard]] gpu::Mesh mesh(std::size_t instance_size) const;

private:
    struct Vertex {
        glm::vec4 position;
        glm::vec4 normal;
        /// Alpha is 1 for a tinted material.
        Colour colour;
        MeshJoint joint;
    };

    MeshDetail detail_;
    MeshJoint joint_;
    /// The vertices of the last lathed shape's first ring.
    std::size_t ring_start_ = 0;
    std::size_t ring_size_ = 0;
    std::vector<Vertex> vertices_;
    std::vector<std::uint32_t> indices_;
};

}  // namespace sandtable::app
