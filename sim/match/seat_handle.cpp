#include "sim/match/seat_handle.hpp"

#include "sim/match/host.hpp"

namespace sandtable::match {
namespace {

bool has_seat(const RoomStatus& status, Seat seat) {
    return seat.index < status.participants.size();
}

SeatHandle::SnapshotPtr snapshot_for_seat(const std::shared_ptr<const RoomSnapshot>& snapshot, Seat seat) {
    if (!snapshot || !has_seat(snapshot->status(), seat)) return nullptr;
    return {snapshot, &snapshot->for_viewer(seat)};
}

}  // namespace

SeatHandle::SnapshotPtr SeatHandle::snapshot() const {
    return snapshot_for_seat(host_->snapshot(address_.room_id), seat());
}

Result<> SeatHandle::end_turn(int turn) const {
    const auto ended = act_and_end_turn(turn, {});
    return ended ? Result<>() : pass_on(ended);
}

Result<AnyReceipt> SeatHandle::act(const std::any& command, std::optional<int> turn) const {
    return run([&](Room& room, WallTime now) -> Result<AnyReceipt> {
        if (!is_for_another_match(room)) return room.act(seat(), command, turn, now);
        return refuse(error::wrong_phase, "Nothing was done: the match that this was meant for is over.");
    });
}

Result<AnyReceipt> SeatHandle::act_and_end_turn(int turn, const std::any& command) const {
    return run([&](Room& room, WallTime now) {
        return is_for_another_match(room) ? AnyReceipt() : room.end_turn(seat(), turn, command, now);
    });
}

bool SeatHandle::is_for_another_match(const Room& room) const {
    return address_.match_number && address_.match_number != room.status().match_number;
}

Result<AnyReceipt> SeatHandle::run(const std::function<Result<AnyReceipt>(Room&, WallTime)>& action) const {
    Result<AnyReceipt> receipt;
    const auto change = [&](Room& room, WallTime now) -> Result<> {
        if (!has_seat(room.status(), seat()))
            return refuse(error::not_connected, "Your seat is no longer in this match.");
        if (room.status().participants[seat().index].is_taken_over() && holder_ != SeatKind::human &&
            !room.status().result) {
            return refuse(error::forbidden,
                          "The host has taken over your seat. Call wait_for_events until it is handed back.");
        }
        receipt = action(room, now);
        if (!receipt) return pass_on(receipt);
        return {};
    };
    if (const auto done = host_->change_room(address_.room_id, change, sender_); !done) return pass_on(done);
    return receipt;
}

}  // namespace sandtable::match
