#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/match/room_status.hpp"

namespace sandtable::mcp {

/// The bytes that a waiting reply has for events.
struct EventRoom {
    std::size_t in_all = 0;
    /// For chat that every army reads. It gets only what other events leave.
    std::size_t for_chat = 0;
};

/// Indices of the viewer's log: the events of one waiting reply, and those that are left for later replies.
struct EventSelection {
    /// In the order in which the reply lists them.
    std::vector<std::size_t> sent;
    /// Oldest first.
    std::vector<std::size_t> postponed;
};

/// Chooses among the `unread` events, which are oldest first. A recent alarm, such as a charge or a flight, is sent
/// whatever the room. Other events fill the room in order, and public chat comes last.
[[nodiscard]] EventSelection select_events(const match::PlayerSnapshot& snapshot, std::span<const std::size_t> unread,
                                           EventRoom room);

}  // namespace sandtable::mcp
