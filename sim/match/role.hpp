#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "sim/core/seat.hpp"

namespace sandtable::match {

/// An agent's role in a room, which sets its permissions.
enum class Role : std::uint8_t { player, observer, dev };
inline constexpr std::array<std::string_view, 3> role_names{"player", "observer", "dev"};
[[nodiscard]] constexpr std::string_view name_of(Role role) {
    return role_names[std::to_underlying(role)];
}

/// What a tool or an API method requires of its caller's role.
enum class Permission : std::uint8_t {
    /// To read the match.
    read,
    /// To give orders, draw, speak and ask.
    act,
    /// To run the clock, change the world and run scripts.
    control,
};

[[nodiscard]] constexpr bool has_permission(Role role, Permission permission) {
    return role == Role::dev || permission == Permission::read ||
           (role == Role::player && permission == Permission::act);
}

/// The room, seat and role that a pairing code or the bridge gives an agent.
struct RoleAssignment {
    std::string room_id;
    /// A player is bound to this seat. For the other roles it is the default when a call names no seat.
    Viewer seat = spectator;
    Role role = Role::player;

    friend bool operator==(const RoleAssignment&, const RoleAssignment&) = default;
};

/// An agent that is in a room without holding a seat of its own: a co-commander, an observer or a dev.
struct AttachedAgent {
    /// Counts from 1. A host never reuses an id.
    int id = 0;
    Role role = Role::observer;
    Viewer seat = spectator;
    std::string name = {};
    bool by_bridge = false;

    /// "co-commander of red", "observer" or "dev".
    [[nodiscard]] std::string title() const {
        return role == Role::player && seat ? "co-commander of " + std::string(seat->colour())
                                            : std::string(name_of(role));
    }

    friend bool operator==(const AttachedAgent&, const AttachedAgent&) = default;
};

}  // namespace sandtable::match
