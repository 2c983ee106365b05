#include "app/render/mesh_builder.hpp"

#include <glm/geometric.hpp>

#include "app/input/coordinates.hpp"

namespace sandtable::app {

void MeshBuilder::attach_start_to(const MeshJoint& joint) {
    for (Vertex& vertex : std::span(vertices_).subspan(ring_start_, ring_size_)) vertex.joint = joint;
}

void MeshBuilder::add_lathe(glm::vec3 from, glm::vec3 to, int sides, std::initializer_list<LatheRing> rings,
                            float width_scale) {
    const glm::vec3 axis = glm::normalize(to - from);
    const glm::vec3 deep =
        glm::normalize(glm::cross(std::abs(axis.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1), axis));
    const glm::vec3 wide = glm::cross(axis, deep) * width_scale;
    const auto count = static_cast<std::uint32_t>(is_fine() ? sides : std::min(sides, 4));
    const auto point_on = [&](const LatheRing& ring, std::uint32_t side) {
        const glm::vec2 way = heading(2 * pi * (static_cast<float>(side) + 0.5F) / static_cast<float>(count));
        return from + (to - from) * ring.along + (deep * way.x + wide * way.y) * ring.radius;
    };

    ring_start_ = vertices_.size();
    ring_size_ = count;
    for (const LatheRing* ring = rings.begin(); ring != rings.end(); ++ring) {
        const bool is_last = ring + 1 == rings.end();
        const LatheRing& next = is_last ? *ring : *(ring + 1);
        const auto first = static_cast<std::uint32_t>(vertices_.size());
        for (std::uint32_t side = 0; side < count; ++side) {
            const glm::vec3 normal = is_last
                                         ? axis
                                         : glm::normalize(glm::cross(point_on(next, side + 1) - point_on(*ring, side),
                                                                     point_on(next, side) - point_on(*ring, side + 1)));
            Colour colour = ring->material.colour;
            colour.alpha = ring->material.is_tinted ? 1 : 0;
            vertices_.push_back({{point_on(*ring, side), 1}, {normal, 0}, colour, joint_});
            if (is_last) continue;
            // Flat shading uses a triangle's last vertex, so both triangles of the face end on this one.
            const std::uint32_t here = first + side;
            const std::uint32_t beside = first + (side + 1) % count;
            if (ring->radius > 0) indices_.insert(indices_.end(), {beside, beside + count, here});
            if (next.radius > 0) indices_.insert(indices_.end(), {beside + count, here + count, here});
        }
    }
}

void MeshBuilder::add_rod(glm::vec3 from, glm::vec3 to, float radius, Material material) {
    if (is_fine()) {
        add_lathe(from, to, 3, {{0, radius, material}, {1, radius}});
    } else {
        add_lathe(from, to, 3, {{0, radius + 0.09F, material}, {1.1F, 0}});
    }
}

void MeshBuilder::add_triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Material material) {
    const glm::vec3 normal = glm::normalize(glm::cross(b - a, c - a));
    material.colour.alpha = material.is_tinted ? 1 : 0;
    for (const glm::vec3 corner : {a, b, c}) {
        indices_.push_back(static_cast<std::uint32_t>(vertices_.size()));
        vertices_.push_back({{corner, 1}, {normal, 0}, material.colour, joint_});
    }
}

void MeshBuilder::make_translucent() {
    for (Vertex& vertex : vertices_) vertex.normal = glm::normalize(vertex.normal + glm::vec4(0, 0, 1.5F, 0));
}

gpu::Mesh MeshBuilder::mesh(std::size_t instance_size) const {
    return {std::span<const Vertex>(vertices_), indices_, instance_size};
}

}  // namespace sandtable::app
