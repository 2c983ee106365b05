#pragma once

#include <deque>
#include <functional>
#include <future>
#include <mutex>

#include "mcp/tools/common/screenshot_service.hpp"

namespace sandtable::app {

/// Carries agents' requests for a screenshot to the main thread, which alone may draw.
class ScreenshotQueue final : public mcp::ScreenshotService {
public:
    using Take = std::function<Result<std::string>(const mcp::ScreenshotRequest&)>;

    explicit ScreenshotQueue(bool has_window) : has_window_(has_window) {}

    [[nodiscard]] bool has_window() const override { return has_window_; }
    [[nodiscard]] Result<std::string> render_screenshot(const mcp::ScreenshotRequest& request) override;

    /// Serves the oldest request, if there is one.
    void serve_one(const Take& take);
    /// Refuses those that wait, and all that come later.
    void close();

private:
    struct Order {
        mcp::ScreenshotRequest request;
        std::promise<Result<std::string>> picture;
    };

    const bool has_window_;
    std::mutex mutex_;
    std::deque<Order> orders_;
    bool closed_ = false;
};

}  // namespace sandtable::app
