// What each role may do, and for which seat.

#include <fmt/format.h>

#include "mcp/tools/common/caller.hpp"
#include "mcp/tools/common/game_adapter.hpp"
#include "sim/battle/model/regiment_id.hpp"
#include "sim/match/host.hpp"

namespace sandtable::mcp {
namespace {

using match::Permission;
using match::Role;

std::unexpected<Refusal> not_for(Role role, std::string_view deed, Permission permission) {
    return refuse(
        error::forbidden,
        fmt::format("{} needs the role {}, and yours is {}, which may {}. search_api lists what is open to you.", deed,
                    permission == Permission::control ? "dev" : "player or dev", name_of(role),
                    role == Role::player ? "see and command its own seat, and use the screen"
                                         : "read everything and take screenshots"));
}

std::optional<Seat> seat_of_first_regiment(const Arguments& arguments) {
    std::vector<Arguments> entries{arguments};
    for (const std::string_view name : {"orders", "placements"}) {
        for (Arguments& entry : arguments.list(name)) entries.push_back(std::move(entry));
    }
    for (const Arguments& entry : entries) {
        if (const auto id = battle::RegimentId::parse(entry.text("regiment_id").value_or(""))) return id->seat;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Parameter> seat_parameter(Access access) {
    if (access.seat_argument == SeatArgument::none) return std::nullopt;
    std::string description = "Observer and dev: see only what this seat sees, in place of everything.";
    if (access.seat_argument == SeatArgument::needed) {
        description = fmt::format("{}: the seat meant, if not the human's.",
                                  access.permission == Permission::read ? "Observer and dev" : "Dev");
    }
    return Parameter{.name = "seat",
                     .type = ParameterType::integer,
                     .description = std::move(description),
                     .bounds = NumberRange{1, static_cast<double>(max_seats)}};
}

Result<> Caller::admit(std::string_view name, Access access, const std::vector<Parameter>& parameters,
                       const Arguments& arguments) {
    if (!has_permission(role(), access.permission)) return not_for(role(), name, access.permission);
    for (const Parameter& parameter : parameters) {
        if (arguments.asks_for(parameter.name) && !has_permission(role(), parameter.permission))
            return not_for(role(), fmt::format("{} with {}", name, parameter.name), parameter.permission);
    }
    if (auto fits = check_game(status(), access.game, name, access.permission); !fits) return fits;
    if (!arguments.validity()) return pass_on(arguments.validity());
    if (const auto number = arguments.integer("seat")) return look_through(Seat{static_cast<std::size_t>(*number - 1)});
    if (access.seat_argument != SeatArgument::needed || viewer()) return {};
    const auto meant = resolve_seat(arguments);
    return meant ? look_through(meant->seat()) : pass_on(meant);
}

Result<> Caller::look_through(Seat seat) {
    if (seat == viewer()) return {};
    if (role() == Role::player) {
        return refuse(error::forbidden, fmt::format("A player sees and commands only its own seat, and yours is {}. "
                                                    "Leave seat out.",
                                                    viewer()->number()));
    }
    if (take_snapshot(host_->snapshot(agent_->assignment.room_id), seat)) return {};
    return refuse(error::bad_argument,
                  fmt::format("seat must be from 1 to {} in this match.", status().participants.size()));
}

Result<match::SeatHandle> Caller::resolve_seat(const Arguments& arguments) const {
    auto seat = viewer() ? viewer() : seat_of_first_regiment(arguments);
    if (!seat || seat->index >= status().participants.size()) seat = own_seat();
    if (!seat) {
        return refuse(error::bad_argument, fmt::format("seat is missing. Say which army you mean, from 1 to {}.",
                                                       status().participants.size()));
    }
    return match::SeatHandle(*host_, {agent_->assignment.room_id, *seat});
}

Result<> Caller::control(const std::function<Result<>(match::Room&, match::WallTime)>& change) {
    if (!has_permission(role(), Permission::control)) return not_for(role(), "That", Permission::control);
    auto done = host_->change_room(agent_->assignment.room_id, change);
    refresh_snapshot();
    return done;
}

}  // namespace sandtable::mcp
