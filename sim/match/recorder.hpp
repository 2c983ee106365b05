#pragma once

#include <functional>
#include <memory>
#include <string>

#include "sim/match/agent_key.hpp"
#include "sim/match/call_log.hpp"
#include "sim/match/overlay.hpp"
#include "sim/match/room_status.hpp"
#include "sim/match/thoughts.hpp"

namespace sandtable::match {

/// The interface through which a room records one match. It is write-only, and never blocks on the disk.
class Recorder {
public:
    virtual ~Recorder() = default;

    virtual void record_event(const Event& event, SeatSet audience) = 0;
    /// Called after every tick and every other change, once play has begun.
    virtual void record_moment(Game& game, const RoomStatus& status) = 0;
    /// Ends the recording of an abandoned match. Does nothing if the match has finished.
    virtual void stop() = 0;

    // Only these may be called from any thread.
    virtual void record_call(Seat seat, const ToolCall& call) = 0;
    virtual void record_call_of_attached(int id, const ToolCall& call) = 0;
    virtual void record_thought(AgentKey agent, Ticks time, const ThoughtChange& change) = 0;
    virtual void record_overlay(AgentKey agent, Ticks time, const OverlayChange& change) = 0;
};

/// Creates the recorder for a new match.
using RecorderFactory = std::function<std::shared_ptr<Recorder>(const MatchSetup&, const std::string& room_id)>;

}  // namespace sandtable::match
