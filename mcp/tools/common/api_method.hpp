#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// The declaration of one method of the API that `call_api` and scripts share. `all_methods` adds the `seat` parameter
/// if `access` asks for it.
struct ApiMethod {
    std::string_view name;
    Access access;
    std::string doc;
    std::vector<Parameter> parameters;
    /// Returns a JSON object.
    Result<Json> (*handler)(const Arguments&, Caller&);

    /// Such as "canvas.circle{x: number, y: number, radius?: number}".
    [[nodiscard]] std::string signature() const;
};

/// The shared methods and every game's. Defined in mcp/tools/tool_registry.cpp.
[[nodiscard]] const std::vector<ApiMethod>& all_methods();

/// Checks the role and the arguments, and runs the method on a fresh snapshot. `caller` is a copy, so that a `seat`
/// named in one call does not carry over to the next.
[[nodiscard]] Result<Json> call_method(std::string_view name, const Json& arguments, Caller caller);

}  // namespace sandtable::mcp
