#pragma once

#include <functional>

#include "sim/core/result.hpp"

namespace sandtable::mcp {

class Endpoint;

/// Serves MCP's stdio transport. Returns once the input has ended and its quick calls are answered, or at once if
/// `is_interrupted` is true or nobody reads the output.
[[nodiscard]] Result<> serve_stdio(Endpoint& endpoint, std::function<bool()> is_interrupted);

}  // namespace sandtable::mcp
