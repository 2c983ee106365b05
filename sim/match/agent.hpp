#pragma once

#include <array>
#include <atomic>
#include <string>

#include "sim/match/call_log.hpp"
#include "sim/match/overlay.hpp"
#include "sim/match/role.hpp"

namespace sandtable::match {

/// An agent that has paired. What it has been told is kept here, with its token, and so outlives any connection.
struct Agent {
    /// As in its `AttachedAgent`, if it has one.
    int id = 0;
    RoleAssignment assignment;
    /// It is the player of an agent's seat. Any other agent is attached.
    bool holds_seat = false;
    /// Empty unless it came by the bridge.
    std::string bridge_id;
    std::string token;

    /// The id of the last event that it was sent of each seat's log, and last of the spectator's.
    std::array<std::atomic<std::size_t>, max_seats + 1> events_sent{};
    /// The last match whose result it has read, and when it last called.
    std::atomic<int> result_read_of_match = 0;
    std::atomic<WallTime> last_call = 0;
    /// When its allowance of chat is whole again.
    std::atomic<WallTime> chat_restored_at = 0;
    std::atomic<int> calls_in_progress = 0;
    std::atomic<int> renamings = 0;
    CallLog calls;
    Overlay overlay;
};

}  // namespace sandtable::match
