#pragma once

#include <memory>
#include <string>

#include "sim/core/json/json.hpp"

namespace httplib {
class Client;
}

namespace sandtable::mcp {

/// An HTTP client that calls the tools of a running host, over one keep-alive connection.
class ToolClient {
public:
    explicit ToolClient(const std::string& url);
    ~ToolClient();
    ToolClient(const ToolClient&) = delete;
    ToolClient& operator=(const ToolClient&) = delete;

    /// The text of the tool's reply. A refusal, or a failure to reach the host, comes back as a refusal.
    [[nodiscard]] Result<std::string> call(std::string_view tool, const Json& arguments);

private:
    std::unique_ptr<httplib::Client> http_;
};

}  // namespace sandtable::mcp
