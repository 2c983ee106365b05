#pragma once

#include <functional>

namespace sandtable::mcp {

class Endpoint;

/// MCP's stdio transport. It returns once the input has ended and the quick calls in it are answered, or at once when
/// it `is_interrupted` or nobody reads the output.
void serve_stdio(Endpoint& endpoint, std::function<bool()> is_interrupted);

}  // namespace sandtable::mcp
