#pragma once

// conda-forge has glad 1, and Debian has glad 2.
#if __has_include(<glad/gl.h>)
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

namespace sandtable::app {

/// Loads the functions of the current context. False if it is older than OpenGL 3.3.
[[nodiscard]] inline bool load_gl(void* (*address_of)(const char*)) {
#ifdef GLAD_GENERATOR_VERSION
    const auto through = [](void* loader, const char* name) {
        return reinterpret_cast<GLADapiproc>((*static_cast<decltype(address_of)*>(loader))(name));
    };
    gladLoadGLUserPtr(through, static_cast<void*>(&address_of));
#else
    gladLoadGLLoader(address_of);
#endif
    return GLAD_GL_VERSION_3_3 != 0;
}

}  // namespace sandtable::app
