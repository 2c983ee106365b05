#pragma once

#include <utility>

namespace sandtable::app::gpu {

/// Owns the id of one OpenGL object.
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

/// Makes an object with a function such as `glGenTextures`.
[[nodiscard]] inline GlHandle make_object(void (*generate)(int, unsigned*), GlHandle::Release release) {
    unsigned id = 0;
    generate(1, &id);
    return {id, release};
}

}  // namespace sandtable::app::gpu
