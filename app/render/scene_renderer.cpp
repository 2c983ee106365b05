#include "app/render/scene_renderer.hpp"

#include "app/platform/gl.hpp"

namespace sandtable::app {
namespace {

constexpr std::uint8_t in_sight = 255;

}  // namespace

SharedPasses::SharedPasses(const std::filesystem::path& shaders)
    : sprites(shaders), ground(shaders), models(shaders), no_fog(1, gpu::Texture::Format::byte, &in_sight) {}

void set_solid(bool solid) {
    for (const GLenum capability : std::array<GLenum, 2>{GL_DEPTH_TEST, GL_CULL_FACE})
        solid ? glEnable(capability) : glDisable(capability);
}

}  // namespace sandtable::app
