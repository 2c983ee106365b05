#pragma once

#include <deque>
#include <functional>
#include <future>
#include <mutex>

#include "app/session/connection/agent_overlays.hpp"
#include "mcp/tools/common/screenshot_service.hpp"

namespace sandtable::app {

/// All that one agent's screenshot may show.
struct ScreenshotContents {
    const match::PlayerSnapshot& snapshot;
    const AgentOverlays& overlays;
    OverlayAudience audience;
    /// The picture's size, as a share of the full size.
    double scale = 1;
};

/// Carries agents' screenshot requests to the main thread, which alone may draw.
class ScreenshotQueue final : public mcp::ScreenshotService {
public:
    /// Returns the bytes of a PNG file.
    using Render = std::function<Result<std::string>(const ScreenshotContents&)>;

    ScreenshotQueue(const match::Host& host, bool has_window) : host_(&host), has_window_(has_window) {}

    [[nodiscard]] bool has_window() const override { return has_window_; }
    [[nodiscard]] Result<std::string> render_screenshot(const mcp::ScreenshotRequest& request) override;

    /// Serves the oldest request, if there is one.
    void serve_one(const Render& render);
    /// Refuses the waiting requests, and all that come later.
    void close();

private:
    struct Job {
        mcp::ScreenshotRequest request;
        std::promise<Result<std::string>> png;
    };

    [[nodiscard]] Result<std::string> serve(const mcp::ScreenshotRequest& request, const Render& render) const;

    const match::Host* host_;
    const bool has_window_;
    std::mutex mutex_;
    std::deque<Job> jobs_;
    bool closed_ = false;
};

}  // namespace sandtable::app
