#pragma once

#include <memory>
#include <optional>

#include "app/platform/window.hpp"
#include "app/render/field_renderer.hpp"
#include "app/session/screenshot_queue.hpp"
#include "app/session/session.hpp"
#include "app/shell/game_module.hpp"

namespace sandtable::app {

/// Renders the screenshots that agents ask for. Each is made from one `PlayerSnapshot` and agents' overlays, and shares
/// only the OpenGL context with the window. With no window, it opens an off-screen context on first use.
class ScreenshotRenderer {
public:
    ScreenshotRenderer(Session& session, GameModules games) : session_(&session), games_(games) {}

    /// Serves the oldest request, if there is one. Call it on the main thread, between the window's frames.
    void serve();

private:
    [[nodiscard]] Result<std::string> render(const ScreenshotContents& contents);
    [[nodiscard]] Result<> set_up();

    Session* session_;
    GameModules games_;
    std::unique_ptr<Window> offscreen_;
    std::unique_ptr<FieldRenderer> renderer_;
    std::shared_ptr<const TerrainVisual> terrain_;
    match::WallTime next_render_at_ = 0;
};

}  // namespace sandtable::app
