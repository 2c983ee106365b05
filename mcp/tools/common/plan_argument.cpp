#include "mcp/tools/common/plan_argument.hpp"

#include <fmt/format.h>

#include "sim/match/thoughts.hpp"

namespace sandtable::mcp {

Parameter plan_parameter() {
    return {"plan", ParameterType::string,
            fmt::format("Your plan, in up to {} characters, for spectators and never enemies. It stays until the next.",
                        match::max_plan_length)};
}

void show_plan_in(const Arguments& arguments, const Caller& caller) {
    if (const auto plan = arguments.text("plan")) caller.set_plan(*plan);
}

}  // namespace sandtable::mcp
