#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/match/room_status.hpp"

namespace sandtable::mcp {

/// The bytes that a waiting reply has for events.
struct EventBudget {
    std::size_t in_all = 0;
    /// Whether recent alarms are sent even if they overfill the budget.
    bool alarms_may_overflow = false;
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

/// Fills the room from the `unread` events, which are oldest first. Recent alarms, such as a flight or a charge, come
/// first, and public chat comes last.
[[nodiscard]] EventSelection select_events(const match::PlayerSnapshot& snapshot, std::span<const std::size_t> unread,
                                           EventBudget budget);

}  // namespace sandtable::mcp
