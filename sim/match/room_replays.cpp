// A room's dealings with replays: it leaves one, and can begin from one.

#include "sim/match/branch_state.hpp"
#include "sim/match/room.hpp"

namespace sandtable::match {

void Room::record() {
    if (recorder_ && status_.phase >= Phase::deployment) recorder_->record_moment(*game_, status_);
}

void Room::stop_recording() {
    if (recorder_) recorder_->stop();
}

void Room::resume(const BranchState& past) {
    status_.resumed_at = status_.time;
    status_.playtest = past.status.playtest;
    first_turn_ = past.status.turn && !status_.turn_based ? *past.status.turn + (past.status.turn_running ? 1 : 0)
                                                          : status_.time.count / status_.clock.turn_length.count + 1;
    for (const Announcement& told : past.events) append_to_logs(told.event, told.audience);
    // Nobody need wait for the agent of an army that is out.
    for (Seat seat; seat.index < status_.participants.size(); ++seat.index) {
        if (status_.eliminated.has(seat)) status_.participants[seat.index].present = true;
    }
}

}  // namespace sandtable::match
