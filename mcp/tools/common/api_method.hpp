#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// A method of the API that `call_api` and scripts share, declared once. The table adds `seat` where its access calls
/// for it.
struct ApiMethod {
    std::string_view name;
    Access access;
    std::string doc;
    std::vector<Parameter> parameters;
    /// Gives an object.
    Result<Json> (*handler)(const Arguments&, Caller&);

    /// Such as "canvas.circle{x: number, y: number, radius?: number}".
    [[nodiscard]] std::string signature() const;
};

/// The shared methods and every game's. Defined in mcp/tools/tool_registry.cpp.
[[nodiscard]] const std::vector<ApiMethod>& all_methods();

/// Checks the role and the arguments, and runs the method on the match as it is now. `caller` is a copy, so that a
/// `seat` named in one call does not hold for the next.
[[nodiscard]] Result<Json> call_method(std::string_view name, const Json& arguments, Caller caller);

}  // namespace sandtable::mcp
