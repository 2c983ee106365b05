#include "tests/sim/room_fixture.hpp"

#include <algorithm>

namespace sandtable::match {

MatchSetup match_of(std::vector<SeatSetup> seats, ClockSetup clock, const std::optional<battle::Map>& map) {
    return battle::battle_match({"", std::move(seats), clock, 7, {}}, battle::shipped().rules(),
                                map.value_or(battle::Map{}));
}

RoomFixture::RoomFixture(MatchSetup setup, RecorderFactory make_recorder) : room("room-1", std::move(make_recorder)) {
    must(room.set_up(std::move(setup)));
}

void RoomFixture::open() {
    room.start(now);
    for (Seat seat; seat.index < status().participants.size(); ++seat.index) {
        if (!status().participants[seat.index].present) room.seat_agent(seat, "", now);
    }
}

void RoomFixture::begin_battle() {
    open();
    for (Seat seat; status().phase == Phase::deployment; ++seat.index) must(act(seat, battle::Deploy{{}, true}));
}

void RoomFixture::wait(double seconds) {
    // Rounding can put the sum of many tenths just past a whole second.
    const WallTime until = now + seconds + 1e-6;
    for (auto due = room.next_due(); due && *due <= until; due = room.next_due()) {
        now = std::max(now, *due);
        room.advance(now);
    }
    now = until;
}

Result<AnyReceipt> RoomFixture::act(Seat seat, const std::any& command, std::optional<int> turn) {
    return room.act(seat, command, turn, now);
}

Result<AnyReceipt> RoomFixture::end_turn(Seat seat, int turn, const std::any& last_command) {
    return room.end_turn(seat, turn, last_command, now);
}

Result<battle::OrderReceipt> RoomFixture::order(Seat seat, const battle::OrderRequest& request) {
    auto receipts = act(seat, battle::Orders{{request}});
    if (!receipts) return pass_on(receipts);
    return receipts->take<battle::Orders::Receipt>().at(0);
}

battle::View RoomFixture::view(Viewer viewer) const {
    return *room.snapshot().for_viewer(viewer).view_as<battle::View>();
}

std::vector<std::string> RoomFixture::event_texts(Viewer viewer, std::string_view kind) const {
    const EventLog log = room.snapshot().for_viewer(viewer).events;
    std::vector<std::string> texts;
    for (std::size_t i = 0; i < log.size(); ++i) {
        if (log[i].kind == kind) texts.push_back(log[i].text);
    }
    return texts;
}

}  // namespace sandtable::match
