#include "app/platform/layer.hpp"

#include "app/platform/gl.hpp"

namespace sandtable::app::gpu {
namespace {

constexpr const char* layer_vertex_shader = R"(#version 330 core
out vec2 uv;
void main() {
    int corner = int[6](0, 1, 3, 0, 3, 2)[gl_VertexID];
    uv = vec2(corner & 1, corner >> 1);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
})";

constexpr const char* layer_fragment_shader = R"(#version 330 core
uniform sampler2D layer;
in vec2 uv;
out vec4 pixel;
void main() {
    pixel = texture(layer, uv);
})";

void attach_shader(const GlHandle& program, GLenum stage, const char* source) {
    const GlHandle shader(glCreateShader(stage), [](unsigned id) { glDeleteShader(id); });
    glShaderSource(shader.id(), 1, &source, nullptr);
    glCompileShader(shader.id());
    glAttachShader(program.id(), shader.id());
}

}  // namespace

Layer::Layer(glm::ivec2 size, Depth depth)
    : size_(size),
      framebuffer_(make_object(glGenFramebuffers, [](unsigned id) { glDeleteFramebuffers(1, &id); })),
      colour_(make_object(glGenTextures, [](unsigned id) { glDeleteTextures(1, &id); })) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glBindTexture(GL_TEXTURE_2D, colour_.id());
    // With an unsized format, Mesa stores the channels in the order that is given.
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.id(), 0);
    if (depth == Depth::none) return;
    depth_ = make_object(glGenRenderbuffers, [](unsigned id) { glDeleteRenderbuffers(1, &id); });
    glBindRenderbuffer(GL_RENDERBUFFER, depth_.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.id());
}

void Layer::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glViewport(0, 0, size_.x, size_.y);
}

void Layer::copy_to(const Layer& other) const {
    other.begin();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT,
                      GL_NEAREST);
}

Compositor::Compositor()
    : program_(glCreateProgram(), [](unsigned id) { glDeleteProgram(id); }),
      no_vertices_(make_object(glGenVertexArrays, [](unsigned id) { glDeleteVertexArrays(1, &id); })) {
    attach_shader(program_, GL_VERTEX_SHADER, layer_vertex_shader);
    attach_shader(program_, GL_FRAGMENT_SHADER, layer_fragment_shader);
    glLinkProgram(program_.id());
}

void Compositor::draw(const Layer& layer, glm::ivec2 low, glm::ivec2 size) const {
    glUseProgram(program_.id());
    glBindVertexArray(no_vertices_.id());
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, layer.texture());
    const GLint filter = size == layer.size() ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glViewport(low.x, low.y, size.x, size.y);
    glDrawArrays(GL_TRIANGLES, 0, 6);
}

}  // namespace sandtable::app::gpu
