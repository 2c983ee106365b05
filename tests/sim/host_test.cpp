#include "sim/match/host.hpp"

#include <future>
#include <set>

#include "sim/match/seat_handle.hpp"
#include "sim/os/this_process.hpp"
#include "tests/sim/room_fixture.hpp"

namespace sandtable::match {
namespace {

/// A deadline so far off that a wait ends only for the reason under test.
WallTime never() {
    return wall_now() + 500;
}

class HostTest : public testing::Test {
public:
    std::string code_for(Seat seat) { return must(host.new_pairing_code({room_id, seat})); }
    void start(const std::string& id) {
        host.adjust_room(id, [](Room& room, WallTime now) { room.start(now); });
    }
    [[nodiscard]] RoomStatus status() const { return host.snapshot(room_id)->status(); }

    Host host;
    std::string room_id = must(host.open_room(match_of({agent, rush_bot}, lockstep)));
};

TEST_F(HostTest, ACodeHasTheFormWhAndFourGroupsOfFour) {
    std::string shape = code_for(red);
    for (char& letter : std::span(shape).subspan(2)) {
        if ((letter >= 'A' && letter <= 'Z') || (letter >= '2' && letter <= '9')) letter = 'X';
    }
    EXPECT_EQ(shape, "WH-XXXX-XXXX-XXXX-XXXX");
}

TEST_F(HostTest, CodesAndTokensDoNotComeFromTheSeed) {
    std::set<std::string> secrets;
    for (int n = 0; n < 5; ++n) {
        Host twin;
        const std::string code = must(twin.new_pairing_code({must(twin.open_room(match_of({agent, rush_bot}))), red}));
        secrets.insert({code, must(twin.pair(code, ""))->token});
    }
    EXPECT_EQ(secrets.size(), 10U);
}

TEST_F(HostTest, ACodeWorksOnceAndItsTokenFromThenOn) {
    const std::string code = code_for(red);
    start(room_id);
    const auto paired = must(host.pair(code, "tester"));
    EXPECT_EQ(paired->assignment, (RoleAssignment{room_id, red}));
    EXPECT_EQ(status().phase, Phase::deployment);
    EXPECT_EQ(status().participants[0].name, "tester");
    EXPECT_TRUE(is_refused(host.pair(code, ""), error::bad_pairing_code, "agent_token"));
    EXPECT_EQ(host.credentials().agent_with(paired->token), paired);
    EXPECT_EQ(host.credentials().agent_with(code), nullptr);
    EXPECT_EQ(host.credentials().agent_with(""), nullptr);
}

TEST_F(HostTest, AWrongCodeLeavesTheRightOneGoodInAnyCaseAndSpacing) {
    const std::string code = code_for(red);
    EXPECT_TRUE(is_refused(host.pair("WH-0000-0000-0000-0000", ""), error::bad_pairing_code));
    EXPECT_TRUE(is_refused(host.pair("", ""), error::bad_pairing_code));
    EXPECT_TRUE(host.pair(" " + normalize_key(code) + "\n", ""));
}

TEST_F(HostTest, ANewCodeTakesTheSeatFromWhoeverHadIt) {
    const std::string token = must(host.pair(code_for(red), ""))->token;
    const std::string unused = code_for(red);
    EXPECT_EQ(host.credentials().agent_with(token), nullptr);
    EXPECT_EQ(status().status_of(red), "not_connected");
    const std::string latest = code_for(red);
    EXPECT_FALSE(host.pair(unused, ""));
    EXPECT_TRUE(host.pair(latest, ""));
}

TEST_F(HostTest, OnlyAnAgentsSeatHasACode) {
    EXPECT_TRUE(is_refused(host.new_pairing_code({room_id, blue}), error::bad_argument, "Seat 2"));
    EXPECT_TRUE(is_refused(host.new_pairing_code({room_id, violet}), error::bad_argument, "Seat 4"));
    EXPECT_TRUE(is_refused(host.new_pairing_code({"room-9", red}), error::not_connected));
}

TEST_F(HostTest, ATokenLastsThroughARematchUntilItsSeatIsNoLongerAnAgents) {
    const std::string token = must(host.pair(code_for(red), ""))->token;
    must(host.set_up(room_id, match_of({agent, human, idle_bot})));
    EXPECT_NE(host.credentials().agent_with(token), nullptr);
    must(host.set_up(room_id, match_of({human, agent})));
    EXPECT_EQ(host.credentials().agent_with(token), nullptr);
}

TEST_F(HostTest, ASeatHandlePlaysATurnAndSeesItsOwnArmyOnly) {
    must(host.pair(code_for(red), ""));
    const SeatHandle seat(host, {room_id, red});
    start(room_id);
    EXPECT_EQ(must(seat.submit(battle::Deploy{{}, true})).size(), 8U);
    EXPECT_TRUE(must(must(seat.end_turn(1, battle::Orders{{{.regiment = "red-1"}}}))).at(0));
    ASSERT_TRUE(host.wait_for(room_id, never(), [](const RoomSnapshot& room) { return room.status().turn == 2; }));
    const auto player_snapshot = seat.snapshot();
    const auto view = player_snapshot->view_as<battle::View>();
    EXPECT_EQ(view->time, 10_s);
    EXPECT_EQ(view->own.size(), 8U);
    EXPECT_EQ(view->own[0].activity, battle::Activity::holding);
    EXPECT_EQ(view->never_seen(blue), 8);
}

TEST_F(HostTest, ADeadlineWaitsForACommandThatCameInTime) {
    must(host.set_up(room_id, match_of({agent, rush_bot}, {ClockKind::lockstep, std::nullopt, 10_s, 1})));
    const int sender = must(host.pair(code_for(red), ""))->id;
    const SeatHandle seat(host, {room_id, red}, SeatKind::agent, sender);
    start(room_id);
    // This much work makes the agent's next job wait for longer than the turn lasts.
    const auto work_and_deploy = [](Room& room, WallTime) {
        for (const double began = os::thread_cpu_seconds(); os::thread_cpu_seconds() < began + 0.6;) {
        }
        must(room.act(red, battle::Deploy{{}, true}, std::nullopt, wall_now()));
        return Result<>();
    };
    must(host.change_room(room_id, work_and_deploy, sender));
    EXPECT_TRUE(must(seat.end_turn(1, battle::Orders{{{.regiment = "red-1"}}})));
}

TEST_F(HostTest, RoomsPlaySideBySide) {
    const std::string other = must(host.open_room(match_of({rush_bot, idle_bot}, {.speed = std::nullopt})));
    start(room_id);
    start(other);
    const auto ended =
        host.wait_for(other, never(), [](const RoomSnapshot& room) { return room.status().result.has_value(); });
    EXPECT_EQ(ended->status().result_text(), "Red (rush) wins: last army standing.");
    EXPECT_EQ(status().phase, Phase::agent_connection);
}

TEST_F(HostTest, StoppingWakesEveryWaitAndRefusesLaterChanges) {
    std::promise<void> waiting;
    auto waiter = std::async(std::launch::async, [&] {
        const WallTime deadline = never();
        const auto last = host.wait_for(room_id, deadline, [&](const RoomSnapshot&) {
            waiting.set_value();
            return false;
        });
        return last != nullptr && wall_now() < deadline;
    });
    waiting.get_future().wait();
    host.stop();
    EXPECT_TRUE(waiter.get());
    EXPECT_TRUE(is_refused(host.new_pairing_code({room_id, red}), error::unavailable));
}

}  // namespace
}  // namespace sandtable::match
