#include "app/render/gl_objects.hpp"

#include <array>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>
#include <glm/mat4x4.hpp>

#include "app/platform/gl.hpp"

namespace sandtable::app::gpu {
namespace {

std::int64_t meshes_drawn = 0;
std::uint64_t last_revision = 0;

GlHandle bound_framebuffer() {
    GlHandle framebuffer = make_object(glGenFramebuffers, [](unsigned id) { glDeleteFramebuffers(1, &id); });
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
    return framebuffer;
}

GlHandle attached_samples(GLenum attachment, GLenum format, glm::ivec2 size, Framebuffer::Edges edges) {
    GlHandle samples = make_object(glGenRenderbuffers, [](unsigned id) { glDeleteRenderbuffers(1, &id); });
    glBindRenderbuffer(GL_RENDERBUFFER, samples.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, edges == Framebuffer::Edges::smooth ? 4 : 0, format, size.x,
                                     size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, samples.id());
    return samples;
}

GlHandle bound_buffer(GLenum target, std::span<const std::byte> bytes) {
    GlHandle buffer = make_object(glGenBuffers, [](unsigned id) { glDeleteBuffers(1, &id); });
    glBindBuffer(target, buffer.id());
    glBufferData(target, std::ssize(bytes), bytes.data(), GL_STATIC_DRAW);
    return buffer;
}

/// Binds the current buffer to vertex attributes from `first` on. Returns the next free attribute.
GLuint connect_inputs(GLuint first, std::size_t stride, GLuint divisor) {
    for (std::size_t offset = 0; offset < stride; offset += sizeof(glm::vec4), ++first) {
        glEnableVertexAttribArray(first);
        // OpenGL takes the offset as a pointer.
        glVertexAttribPointer(first, 4, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride),
                              reinterpret_cast<void*>(offset));
        glVertexAttribDivisor(first, divisor);
    }
    return first;
}

std::string text_of(const std::filesystem::path& file) {
    const std::ifstream stream(file);
    if (!stream) throw std::runtime_error(fmt::format("The shader {} cannot be read.", file.string()));
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

GlHandle compiled(GLenum stage, const std::filesystem::path& file, const std::string& library = {}) {
    const std::string source = text_of(file.parent_path() / "common.glsl") + library + "#line 1\n" + text_of(file);
    const char* characters = source.c_str();
    GlHandle shader(glCreateShader(stage), [](unsigned id) { glDeleteShader(id); });
    glShaderSource(shader.id(), 1, &characters, nullptr);
    glCompileShader(shader.id());
    GLint done = 0;
    glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &done);
    if (done != 0) return shader;
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader.id(), log.size(), nullptr, log.data());
    throw std::runtime_error(fmt::format("The shader {} does not compile: {}", file.string(), log.data()));
}

}  // namespace

Texture::Texture(int side, Format format, const void* pixels, bool tiles)
    : handle_(make_object(glGenTextures, [](unsigned id) { glDeleteTextures(1, &id); })),
      side_(side),
      revision_(++last_revision) {
    constexpr std::array<GLint, 3> storage{GL_R8, GL_RGBA8, GL_RGBA32F};
    glBindTexture(GL_TEXTURE_2D, id());
    glTexImage2D(GL_TEXTURE_2D, 0, storage[std::to_underlying(format)], side, side, 0,
                 format == Format::byte ? GL_RED : GL_RGBA, format == Format::four_floats ? GL_FLOAT : GL_UNSIGNED_BYTE,
                 pixels);
    // A one-pixel texture needs no filtering, which saves time on a software renderer.
    for (const GLenum use : {GLenum{GL_TEXTURE_MIN_FILTER}, GLenum{GL_TEXTURE_MAG_FILTER}})
        glTexParameteri(GL_TEXTURE_2D, use, side > 1 ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, tiles ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void Texture::mark_changed() {
    revision_ = ++last_revision;
}

void Texture::make_mipmaps() const {
    glBindTexture(GL_TEXTURE_2D, id());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

RenderTexture::RenderTexture(int side, Format format) : Texture(side, format), framebuffer_(bound_framebuffer()) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, id(), 0);
}

void RenderTexture::begin() {
    mark_changed();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, side(), side());
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
}

Framebuffer::Framebuffer(glm::ivec2 size, Edges edges)
    : size_(size),
      framebuffer_(bound_framebuffer()),
      colour_(attached_samples(GL_COLOR_ATTACHMENT0, GL_RGBA8, size, edges)),
      depth_(attached_samples(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, size, edges)) {}

void Framebuffer::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
}

void Framebuffer::copy_to(unsigned framebuffer) const {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

Image Framebuffer::read() const {
    Image image{size_,
                std::vector<std::uint8_t>(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y) * 3)};
    begin();
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGB, GL_UNSIGNED_BYTE, image.pixels.data());
    return image;
}

ShaderProgram::ShaderProgram(const std::filesystem::path& shaders, std::string_view vertex, std::string_view fragment,
                             std::string_view library, std::string_view defines)
    : handle_(glCreateProgram(), [](unsigned id) { glDeleteProgram(id); }) {
    const std::string shared =
        std::string(defines) + (library.empty() ? "" : text_of(shaders / fmt::format("{}.glsl", library)));
    glAttachShader(handle_.id(), compiled(GL_VERTEX_SHADER, shaders / fmt::format("{}.vert", vertex)).id());
    glAttachShader(handle_.id(), compiled(GL_FRAGMENT_SHADER, shaders / fmt::format("{}.frag", fragment), shared).id());
    glLinkProgram(handle_.id());
    GLint linked = 0;
    glGetProgramiv(handle_.id(), GL_LINK_STATUS, &linked);
    if (linked == 0)
        throw std::runtime_error(fmt::format("The shaders {}.vert and {}.frag do not link.", vertex, fragment));
}

void ShaderProgram::use() const {
    glUseProgram(handle_.id());
}

void ShaderProgram::set(const char* name, float value) const {
    glUniform1f(glGetUniformLocation(handle_.id(), name), value);
}

void ShaderProgram::set(const char* name, glm::vec2 value) const {
    glUniform2f(glGetUniformLocation(handle_.id(), name), value.x, value.y);
}

void ShaderProgram::set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(handle_.id(), name), 1, GL_FALSE, &value[0][0]);
}

void ShaderProgram::set(const char* name, int unit, const Texture& texture) const {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glUniform1i(glGetUniformLocation(handle_.id(), name), unit);
}

Mesh::Mesh(std::span<const std::byte> vertices, std::size_t vertex_size, std::span<const std::uint32_t> indices,
           std::size_t instance_size)
    : array_(make_object(glGenVertexArrays, [](unsigned id) { glDeleteVertexArrays(1, &id); })),
      index_count_(static_cast<int>(indices.size())) {
    glBindVertexArray(array_.id());
    indices_ = bound_buffer(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(indices));
    vertices_ = bound_buffer(GL_ARRAY_BUFFER, vertices);
    const GLuint first_of_instance = connect_inputs(0, vertex_size, 0);
    instances_ = bound_buffer(GL_ARRAY_BUFFER, {});
    connect_inputs(first_of_instance, instance_size, 1);
}

Mesh Mesh::square(std::size_t instance_size) {
    const std::array<glm::vec4, 4> corners{{{-1, -1, 0, 1}, {1, -1, 0, 1}, {1, 1, 0, 1}, {-1, 1, 0, 1}}};
    const std::array<std::uint32_t, 6> indices{0, 1, 2, 0, 2, 3};
    return {std::span<const glm::vec4>(corners), indices, instance_size};
}

void Mesh::draw_copies(std::span<const std::byte> instances, std::size_t count) const {
    if (count == 0) return;
    glBindVertexArray(array_.id());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.id());
    glBufferData(GL_ARRAY_BUFFER, std::ssize(instances), instances.data(), GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(count));
    ++meshes_drawn;
}

std::int64_t draw_calls() {
    return meshes_drawn;
}

}  // namespace sandtable::app::gpu
