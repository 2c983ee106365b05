#pragma once

#include <memory>

namespace sandtable::app {

/// X11 holds several layouts at once, and a desktop switches between them. SDL 2 misses that switch, so for as long as
/// this object lives it makes SDL read the layout again. It does nothing on other systems, or with SDL 3 underneath.
class X11LayoutWatch {
public:
    /// The window must be open.
    X11LayoutWatch();
    ~X11LayoutWatch();
    X11LayoutWatch(const X11LayoutWatch&) = delete;
    X11LayoutWatch& operator=(const X11LayoutWatch&) = delete;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandtable::app
