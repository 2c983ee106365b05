#pragma once

#include <cstdint>
#include <utility>

namespace sandtable::os {

/// The system's number for an open file, pipe or socket. It is wide enough for a Windows handle.
using NativeHandle = std::intptr_t;

/// Owns an open file, folder or pipe, and closes it when destroyed.
class Handle {
public:
    explicit Handle(NativeHandle native) : native_(native) {}
    Handle(Handle&& other) noexcept : native_(std::exchange(other.native_, invalid)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(native_, other.native_);
        return *this;
    }
    ~Handle();

    /// False if the call that should have opened the handle failed.
    explicit operator bool() const { return native_ != invalid; }
    [[nodiscard]] NativeHandle native() const { return native_; }
    /// Makes the caller its owner.
    [[nodiscard]] NativeHandle release() { return std::exchange(native_, invalid); }

private:
    static constexpr NativeHandle invalid = -1;

    NativeHandle native_;
};

}  // namespace sandtable::os
