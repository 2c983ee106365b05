#pragma once

#include <string>
#include <string_view>

namespace sandtable::mcp {

/// An MCP resource: a Markdown page that a client can list and read.
struct Resource {
    std::string_view uri;
    std::string_view name;
    std::string_view description;
    std::string markdown;
};

}  // namespace sandtable::mcp
