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

Result<AnyReceipt> run_for_seat(Host& host, const SeatAddress& address, SeatKind holder,
                                const std::function<Result<AnyReceipt>(Room&, WallTime)>& action) {
    Result<AnyReceipt> receipt;
    const auto done = host.change_room(address.room_id, [&](Room& room, WallTime now) -> Result<> {
        if (!has_seat(room.status(), address.seat))
            return refuse(error::not_connected, "Your seat is no longer in this match.");
        if (room.status().participants[address.seat.index].is_taken_over() && holder != SeatKind::human &&
            !room.status().result) {
            return refuse(error::forbidden,
                          "The host has taken over your seat. Call wait_for_events until it is handed back.");
        }
        receipt = action(room, now);
        if (!receipt) return pass_on(receipt);
        return {};
    });
    if (!done) return pass_on(done);
    return receipt;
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
    return run_for_seat(*host_, address_, holder_,
                        [&](Room& room, WallTime now) { return room.act(seat(), command, turn, now); });
}

Result<AnyReceipt> SeatHandle::act_and_end_turn(int turn, const std::any& command) const {
    return run_for_seat(*host_, address_, holder_,
                        [&](Room& room, WallTime now) { return room.end_turn(seat(), turn, command, now); });
}

}  // namespace sandtable::match
