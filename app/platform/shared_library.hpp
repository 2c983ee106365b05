#pragma once

#include <memory>

#include <SDL_loadso.h>

namespace sandtable::app {

/// A library that is loaded by name, as SDL loads those of X11 and Wayland, so that the program starts without it.
class SharedLibrary {
public:
    explicit SharedLibrary(const char* name) : handle_(SDL_LoadObject(name), SDL_UnloadObject) {}

    [[nodiscard]] bool is_loaded() const { return handle_ != nullptr; }

    /// The library must be loaded, and have that function or variable.
    template <class Type>
    [[nodiscard]] Type* symbol(const char* name) const {
        return reinterpret_cast<Type*>(SDL_LoadFunction(handle_.get(), name));
    }

private:
    std::unique_ptr<void, decltype(&SDL_UnloadObject)> handle_;
};

}  // namespace sandtable::app
