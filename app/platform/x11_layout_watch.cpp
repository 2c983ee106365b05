#include "app/platform/x11_layout_watch.hpp"

#include <SDL.h>

// Versions from 2.32.50 are sdl2-compat, which runs on SDL 3.
#if defined(__linux__) && defined(SDL_VIDEO_DRIVER_X11) && !SDL_VERSION_ATLEAST(2, 32, 50)
#include <SDL_syswm.h>
#include <X11/XKBlib.h>

namespace sandtable::app {

/// Xlib is loaded as SDL loads it, so that the program does not need it on Wayland.
struct X11LayoutWatch::State {
    std::unique_ptr<void, decltype(&SDL_UnloadObject)> xlib{SDL_LoadObject("libX11.so.6"), SDL_UnloadObject};
    Display* display = nullptr;
    int xkb_event_type = 0;

    template <typename Function>
    [[nodiscard]] Function* find(const char* name) const {
        return reinterpret_cast<Function*>(SDL_LoadFunction(xlib.get(), name));
    }

    /// Sees each event of X11 before SDL handles it, and keeps them out of SDL's queue.
    static int filter(void* self, SDL_Event* event) {
        if (event->type != SDL_SYSWMEVENT) return 1;
        const State& state = *static_cast<State*>(self);
        if (event->syswm.msg->msg.x11.event.type != state.xkb_event_type) return 0;
        XEvent remapped{};
        remapped.xmapping.type = MappingNotify;
        remapped.xmapping.display = state.display;
        // SDL reads the layout after any such event. With this request, it leaves Xlib's own tables alone.
        remapped.xmapping.request = MappingPointer;
        state.find<decltype(XPutBackEvent)>("XPutBackEvent")(state.display, &remapped);
        return 0;
    }
};

X11LayoutWatch::X11LayoutWatch() {
    SDL_SysWMinfo info{};
    SDL_VERSION(&info.version)
    if (SDL_GetWindowWMInfo(SDL_GL_GetCurrentWindow(), &info) == SDL_FALSE || info.subsystem != SDL_SYSWM_X11) return;
    state_ = std::make_unique<State>();
    Display* const display = state_->display = info.info.x11.display;
    if (!state_->xlib || state_->find<decltype(XkbQueryExtension)>("XkbQueryExtension")(
                             display, nullptr, &state_->xkb_event_type, nullptr, nullptr, nullptr) == False)
        return;
    state_->find<decltype(XkbSelectEventDetails)>("XkbSelectEventDetails")(display, XkbUseCoreKbd, XkbStateNotify,
                                                                           XkbGroupLockMask, XkbGroupLockMask);
    SDL_SetEventFilter(State::filter, state_.get());
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

X11LayoutWatch::~X11LayoutWatch() {
    if (!state_) return;
    SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
    SDL_SetEventFilter(nullptr, nullptr);
}

}  // namespace sandtable::app

#else

namespace sandtable::app {

struct X11LayoutWatch::State {};
X11LayoutWatch::X11LayoutWatch() = default;
X11LayoutWatch::~X11LayoutWatch() = default;

}  // namespace sandtable::app

#endif
