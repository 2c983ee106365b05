#pragma once

#include <memory>
#include <string>

#include "sim/match/agent.hpp"

namespace sandtable::mcp {

struct ScreenshotRequest {
    /// Whose room is pictured, and whose role says which agents' drawings are in the picture.
    std::shared_ptr<const match::Agent> agent;
    /// Already checked against the agent's role.
    Viewer viewer;
    double scale = 1;
};

/// What the tools need of the program that shows the match. Both may be called from any thread.
class ScreenshotService {
public:
    virtual ~ScreenshotService() = default;

    [[nodiscard]] virtual bool has_window() const = 0;
    /// The bytes of a PNG file.
    [[nodiscard]] virtual Result<std::string> render_screenshot(const ScreenshotRequest& request) = 0;
};

}  // namespace sandtable::mcp
