#pragma once

#include <any>
#include <array>
#include <atomic>
#include <mutex>
#include <string>

#include "sim/match/agent_key.hpp"
#include "sim/match/call_log.hpp"
#include "sim/match/match_cursor.hpp"
#include "sim/match/overlay.hpp"
#include "sim/match/role.hpp"
#include "sim/match/thoughts.hpp"

namespace sandtable::match {

/// A paired agent. Its token and its event cursors are kept here, so they outlive any connection.
struct Agent {
    /// The same as `AttachedAgent::id`, if the agent is attached.
    int id = 0;
    RoleAssignment assignment;
    /// True for the player of an agent's seat. Every other agent is an `AttachedAgent`.
    bool holds_seat = false;
    /// Empty unless the agent connected through the bridge.
    std::string bridge_id;
    std::string token;

    /// The id of the last event sent to the agent, for each seat's log and then for the spectator's.
    std::array<std::atomic<std::size_t>, max_seats + 1> events_sent{};
    /// The number of the last match whose result the agent has read.
    std::atomic<int> result_read_of_match = 0;
    MatchCursor match_cursor;
    /// What the MCP tools have told the agent, so that a brief reply can leave it out. Only they know its type.
    std::any reply_memory;
    std::mutex reply_memory_mutex;
    std::atomic<WallTime> last_call = 0;
    /// The time at which the agent may again send a full burst of chat messages.
    std::atomic<WallTime> chat_restored_at = 0;
    std::atomic<int> calls_in_progress = 0;
    /// Held by the one call of the agent's that is working, so that parallel calls cannot take up every core.
    std::mutex work_mutex;
    std::atomic<int> renamings = 0;
    CallLog calls;
    Overlay overlay;
    ThoughtStore thoughts;

    [[nodiscard]] AgentKey key() const { return {!holds_seat, holds_seat ? assignment.seat->number() : id}; }
};

}  // namespace sandtable::match
