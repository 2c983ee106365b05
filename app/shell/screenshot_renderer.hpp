#pragma once

#include <memory>
#include <optional>

#include "app/platform/window.hpp"
#include "app/render/field_renderer.hpp"
#include "app/session/session.hpp"

namespace sandtable::app {

/// Takes the pictures that agents ask for. Each is made from one outlook and what agents have drawn, and shares
/// nothing with the window but its OpenGL context. With no window, it opens one off screen when first asked.
class ScreenshotRenderer {
public:
    explicit ScreenshotRenderer(Session& session) : session_(&session) {}

    /// Serves the oldest request, if there is one. For the main thread, between two of the window's frames.
    void serve();

private:
    [[nodiscard]] Result<std::string> take(const mcp::ScreenshotRequest& request);
    [[nodiscard]] Result<> set_up();

    Session* session_;
    std::unique_ptr<Window> offscreen_;
    std::optional<FieldRenderer> renderer_;
    std::shared_ptr<const TerrainVisual> land_;
    match::WallTime rests_until_ = 0;
};

}  // namespace sandtable::app
