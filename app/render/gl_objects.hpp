#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <utility>

#include <glm/fwd.hpp>
#include <glm/vec2.hpp>

#include "app/render/image.hpp"

// OpenGL's objects, each released with its owner.

namespace sandtable::app::gpu {

class GlHandle {
public:
    using Release = void (*)(unsigned);

    GlHandle() = default;
    GlHandle(unsigned id, Release release) : id_(id), release_(release) {}
    GlHandle(GlHandle&& other) noexcept : id_(std::exchange(other.id_, 0)), release_(other.release_) {}
    GlHandle& operator=(GlHandle other) noexcept {
        std::swap(id_, other.id_);
        std::swap(release_, other.release_);
        return *this;
    }
    ~GlHandle() {
        if (id_ != 0) release_(id_);
    }

    [[nodiscard]] unsigned id() const { return id_; }

private:
    unsigned id_ = 0;
    Release release_ = nullptr;
};

class Texture {
public:
    enum class Format : std::uint8_t { byte, four_bytes, four_floats };

    /// Square, smoothly filtered, and blank if `pixels` is null.
    Texture(int side, Format format, const void* pixels = nullptr, bool tiles = false);

    /// For a texture that is seen from afar.
    void make_mipmaps() const;

    [[nodiscard]] unsigned id() const { return handle_.id(); }
    [[nodiscard]] int side() const { return side_; }

private:
    GlHandle handle_;
    int side_;
};

/// A texture that can be drawn into.
class RenderTexture : public Texture {
public:
    RenderTexture(int side, Format format);

    /// Makes it the target of drawing, and clears it.
    void begin() const;

private:
    GlHandle framebuffer_;
};

/// Something to draw into in place of the window.
class Framebuffer {
public:
    /// Smooth edges take several samples a pixel, and must be copied to another target to be seen or read.
    enum class Edges : std::uint8_t { sharp, smooth };

    Framebuffer(glm::ivec2 size, Edges edges);

    void begin() const;
    /// Leaves that framebuffer as the target of drawing. The window's is 0.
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

class ShaderProgram {
public:
    /// Compiles `NAME.vert` and `NAME.frag`, each after `common.glsl`. Throws if one is missing or wrong.
    ShaderProgram(const std::filesystem::path& shaders, std::string_view vertex, std::string_view fragment);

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

/// How many meshes have been drawn since the program started.
[[nodiscard]] std::int64_t draw_calls();

}  // namespace sandtable::app::gpu
