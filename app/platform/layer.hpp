#pragma once

#include <cstdint>

#include <glm/vec2.hpp>

#include "app/platform/gl_handle.hpp"

namespace sandtable::app::gpu {

/// An off-screen picture that a `Compositor` draws into the window.
class Layer {
public:
    enum class Depth : std::uint8_t { none, buffered };

    /// Leaves itself bound.
    Layer(glm::ivec2 size, Depth depth);

    /// Binds it as the render target, and sets the viewport to all of it.
    void begin() const;
    /// Copies colour and depth to a layer of the same size, and leaves that one bound.
    void copy_to(const Layer& other) const;

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] unsigned texture() const { return colour_.id(); }

private:
    glm::ivec2 size_;
    GlHandle framebuffer_;
    GlHandle colour_;
    GlHandle depth_;
};

/// Draws layers into the bound render target.
///
/// llvmpipe has a path for desktop compositors that is five times as fast as its general one, or as a blit. It needs a
/// BGRA texture, a target with no depth buffer, a shader that only samples, a rectangle given as six vertices, and no
/// other triangles since the last flush.
class Compositor {
public:
    Compositor();

    /// Stretches the layer over a box, in pixels from the bottom left, with the blending that is set. Changes the
    /// viewport.
    void draw(const Layer& layer, glm::ivec2 low, glm::ivec2 size) const;

private:
    GlHandle program_;
    GlHandle no_vertices_;
};

}  // namespace sandtable::app::gpu
