#pragma once

#include "app/platform/window.hpp"
#include "app/session/session.hpp"
#include "app/shell/dialogs/dialog_stack.hpp"
#include "app/shell/panels/arena_progress_card.hpp"
#include "app/shell/settings_store.hpp"
#include "app/shell/window/clean_view_mode.hpp"
#include "app/shell/window/hot_reloader.hpp"

namespace sandtable::app {

/// What all the screens of the main window share.
struct WindowServices {
    Window& window;
    Session& session;
    GameModules games;
    SettingsStore settings;
    HotReloader reloader;
    DialogStack dialogs = {};
    CleanViewMode clean_view = {};
    /// Only in the window of an arena.
    std::optional<ArenaProgress> arena_progress = std::nullopt;

    /// Of the frame that is being drawn, or else of the last one.
    float field_scale = 1;

    [[nodiscard]] RenderSurface surface() const { return {window.size_in_pixels(), window.density(), 0, field_scale}; }
};

}  // namespace sandtable::app
