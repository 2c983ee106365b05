#pragma once

#include <functional>
#include <memory>
#include <string>

#include "sim/match/call_log.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::match {

/// Takes down one match. Nothing can be read back through it, and none of it waits for a disk.
class Recorder {
public:
    virtual ~Recorder() = default;

    virtual void record_event(const Event& event, SeatSet audience) = 0;
    /// After every tick and every other change, once play has begun.
    virtual void record_moment(Game& game, const RoomStatus& status) = 0;
    /// The match is given up before its end. It does nothing to one that has finished.
    virtual void stop() = 0;

    // Unlike the rest, these two may come from any thread.
    virtual void note_call(Seat seat, const ToolCall& call) = 0;
    virtual void note_call_of_attached(int id, const ToolCall& call) = 0;
};

using RecorderMaker = std::function<std::shared_ptr<Recorder>(const MatchSetup&, const std::string& room_id)>;

}  // namespace sandtable::match
