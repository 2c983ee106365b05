#include "mcp/tools/common/access.hpp"

#include <utility>

#include <fmt/format.h>

namespace sandtable::mcp {

using match::Permission;
using match::Role;

std::optional<Parameter> seat_parameter(Access access) {
    if (access.seat_argument == SeatArgument::none) return std::nullopt;
    std::string description = "Observer and dev: see only what this seat sees, in place of everything.";
    if (access.seat_argument == SeatArgument::needed) {
        description = fmt::format("{}: the seat meant, if not the human's.",
                                  access.permission == Permission::read ? "Observer and dev" : "Dev");
    }
    return seat_number_parameter("seat", std::move(description), false);
}

Parameter seat_number_parameter(std::string_view name, std::string description, bool required) {
    return {.name = name,
            .type = ParameterType::integer,
            .description = std::move(description),
            .required = required,
            .bounds = NumberRange{1, static_cast<double>(max_seats)}};
}

std::optional<Seat> seat_in(const Arguments& arguments, std::string_view name) {
    const auto number = arguments.integer(name);
    return number ? std::optional(Seat{static_cast<std::size_t>(*number - 1)}) : std::nullopt;
}

Result<> check_permission(Role role, Permission permission, std::string_view what) {
    if (has_permission(role, permission)) return {};
    return refuse(
        error::forbidden,
        fmt::format("{} needs the role {}, and yours is {}, which may {}. search_api lists what is open to you.", what,
                    permission == Permission::control ? "dev" : "player or dev", name_of(role),
                    role == Role::player ? "see and command its own seat, and use the screen"
                                         : "read everything and take screenshots"));
}

Result<> check_argument_permissions(Role role, std::string_view call_name, const std::vector<Parameter>& parameters,
                                    const Arguments& arguments) {
    for (const Parameter& parameter : parameters) {
        if (arguments.asks_for(parameter.name) && !has_permission(role, parameter.permission))
            return check_permission(role, parameter.permission, fmt::format("{} with {}", call_name, parameter.name));
    }
    return {};
}

}  // namespace sandtable::mcp
