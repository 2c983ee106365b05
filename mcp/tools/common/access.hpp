#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mcp/tools/common/arguments.hpp"

// What each role may call, and for which seat.
namespace sandtable::mcp {

/// Whether a tool or an API method takes a `seat` argument.
enum class SeatArgument : std::uint8_t {
    none,
    /// An observer or a dev sees everything unless it names a `seat`.
    optional,
    /// The call is always for one seat. With no `seat`, `Caller::resolve_seat` picks it.
    needed,
};

/// What a tool or an API method requires of its caller.
struct Access {
    match::Permission permission = match::Permission::read;
    SeatArgument seat_argument = SeatArgument::none;
    /// The only game in which the call works. Empty if it works in every game.
    std::string_view game = {};
};

/// The `seat` parameter for that access. Empty for `SeatArgument::none`.
[[nodiscard]] std::optional<Parameter> seat_parameter(Access access);
/// A parameter that takes a seat's number, and the seat that such an argument gives.
[[nodiscard]] Parameter seat_number_parameter(std::string_view name, std::string description, bool required);
[[nodiscard]] std::optional<Seat> seat_in(const Arguments& arguments, std::string_view name);

/// Refuses unless `role` has `permission`. `what` begins the refusal's message.
[[nodiscard]] Result<> check_permission(match::Role role, match::Permission permission, std::string_view what);
/// Refuses if `arguments` use a parameter that needs a permission which `role` lacks.
[[nodiscard]] Result<> check_argument_permissions(match::Role role, std::string_view call_name,
                                                  const std::vector<Parameter>& parameters, const Arguments& arguments);

}  // namespace sandtable::mcp
