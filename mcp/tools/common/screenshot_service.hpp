#pragma once

#include <memory>
#include <string>

#include "sim/match/agent.hpp"

namespace sandtable::mcp {

/// An agent's request for a picture of its room.
struct ScreenshotRequest {
    /// The picture shows this agent's room. The agent's role decides which agents' drawings appear.
    std::shared_ptr<const match::Agent> agent;
    /// Already checked against the agent's role.
    Viewer viewer;
    double scale = 1;
};

/// The interface through which the tools reach the window. Both methods may be called from any thread.
class ScreenshotService {
public:
    virtual ~ScreenshotService() = default;

    [[nodiscard]] virtual bool has_window() const = 0;
    /// The bytes of a PNG file.
    [[nodiscard]] virtual Result<std::string> render_screenshot(const ScreenshotRequest& request) = 0;
};

}  // namespace sandtable::mcp
