#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <utility>

#include <glm/fwd.hpp>
#include <glm/vec2.hpp>

#include "app/platform/gl_handle.hpp"
#include "app/render/image.hpp"

// RAII wrappers for OpenGL objects.

namespace sandtable::app::gpu {

/// A square 2D texture.
class Texture {
public:
    enum class Format : std::uint8_t { byte, four_bytes, four_floats };

    /// Linearly filtered, and blank if `pixels` is null.
    Texture(int side, Format format, const void* pixels = nullptr, bool tiles = false);

    /// For a texture that is seen from afar.
    void make_mipmaps() const;

    [[nodiscard]] unsigned id() const { return handle_.id(); }
    [[nodiscard]] int side() const { return side_; }
    /// Changes whenever the pixels do. No two textures share a revision.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

protected:
    void mark_changed();

private:
    GlHandle handle_;
    int side_;
    std::uint64_t revision_;
};

/// A texture that can be drawn into.
class RenderTexture : public Texture {
public:
    RenderTexture(int side, Format format);

    /// Binds it as the render target, and clears it.
    void begin();

private:
    GlHandle framebuffer_;
};

/// An off-screen render target with colour, depth and stencil.
class Framebuffer {
public:
    /// `smooth` is multisampled. It must be copied to another framebuffer before it can be shown or read.
    enum class Edges : std::uint8_t { sharp, smooth };

    Framebuffer(glm::ivec2 size, Edges edges);

    void begin() const;
    /// Leaves `framebuffer` bound. The window's framebuffer is 0.
    void copy_to(unsigned framebuffer) const;
    [[nodiscard]] Image read() const;
    [[nodiscard]] unsigned id() const { return framebuffer_.id(); }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    glm::ivec2 size_;
    GlHandle framebuffer_;
    GlHandle colour_;
    GlHandle depth_;
};

/// A linked vertex and fragment shader.
class ShaderProgram {
public:
    /// Compiles `NAME.vert` and `NAME.frag`, each prefixed with `common.glsl`. Throws if one is missing or invalid.
    /// `library` names one more `.glsl` file to put before the fragment shader, and `defines` is text to put there.
    ShaderProgram(const std::filesystem::path& shaders, std::string_view vertex, std::string_view fragment,
                  std::string_view library = {}, std::string_view defines = {});

    void use() const;
    void set(const char* name, float value) const;
    void set(const char* name, glm::vec2 value) const;
    void set(const char* name, const glm::mat4& value) const;
    void set(const char* name, int unit, const Texture& texture) const;

private:
    GlHandle handle_;
};

/// Indexed triangles. Vertices and instances are structs of `vec4`s, which a shader's inputs take in order.
class Mesh {
public:
    template <class Vertex>
    Mesh(std::span<const Vertex> vertices, std::span<const std::uint32_t> indices, std::size_t instance_size = 0)
        : Mesh(std::as_bytes(vertices), sizeof(Vertex), indices, instance_size) {}

    /// From -1 to 1 in x and y.
    [[nodiscard]] static Mesh square(std::size_t instance_size = 0);

    void draw() const { draw_copies({}, 1); }
    template <class Instance>
    void draw(std::span<const Instance> instances) const {
        draw_copies(std::as_bytes(instances), instances.size());
    }

private:
    Mesh(std::span<const std::byte> vertices, std::size_t vertex_size, std::span<const std::uint32_t> indices,
         std::size_t instance_size);
    void draw_copies(std::span<const std::byte> instances, std::size_t count) const;

    GlHandle array_;
    GlHandle vertices_;
    GlHandle indices_;
    GlHandle instances_;
    int index_count_ = 0;
};

/// The number of draw calls since the program started.
[[nodiscard]] std::int64_t draw_calls();

}  // namespace sandtable::app::gpu
