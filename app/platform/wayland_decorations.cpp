#include "app/platform/wayland_decorations.hpp"

#include <cstdint>
#include <string_view>

#include "app/platform/shared_library.hpp"

namespace sandtable::app {
namespace {

/// Has the layout of `wl_registry_listener`. Its data is the `bool` to set.
struct DecorationListener {
    void (*global)(void*, void*, std::uint32_t, const char*, std::uint32_t) = [](void* found, void*, std::uint32_t,
                                                                                 const char* protocol, std::uint32_t) {
        if (std::string_view(protocol) == "zxdg_decoration_manager_v1") *static_cast<bool*>(found) = true;
    };
    void (*global_remove)(void*, void*, std::uint32_t) = [](void*, void*, std::uint32_t) {};
};

}  // namespace

// SDL does not tell, and the answer is needed before its driver is chosen.
bool wayland_compositor_draws_title_bars() {
    constexpr std::uint32_t get_registry_request = 1;
    const SharedLibrary wayland("libwayland-client.so.0");
    void* display = wayland.is_loaded() ? wayland.symbol<void*(const char*)>("wl_display_connect")(nullptr) : nullptr;
    if (display == nullptr) return false;
    void* registry = wayland.symbol<void*(void*, std::uint32_t, const void*, ...)>("wl_proxy_marshal_constructor")(
        display, get_registry_request, wayland.symbol<const void>("wl_registry_interface"), nullptr);
    DecorationListener listener;
    bool found = false;
    wayland.symbol<int(void*, void*, void*)>("wl_proxy_add_listener")(registry, &listener, &found);
    wayland.symbol<int(void*)>("wl_display_roundtrip")(display);
    wayland.symbol<void(void*)>("wl_proxy_destroy")(registry);
    wayland.symbol<void(void*)>("wl_display_disconnect")(display);
    return found;
}

}  // namespace sandtable::app
