#include <algorithm>

#include "tests/sim/room_fixture.hpp"

namespace sandtable::match {
namespace {

bool has_orders(const RoomFixture& fixture, Seat seat) {
    return std::ranges::any_of(fixture.view(seat).own, [](const auto& regiment) { return regiment.order.has_value(); });
}

TEST(Takeover, ABotGivesNoOrdersUntilItHasItsSeatBack) {
    RoomFixture fixture(match_of({idle_bot, rush_bot}));
    fixture.open();
    must(fixture.room.take_over(blue, true, fixture.now));
    fixture.wait(5);
    EXPECT_FALSE(has_orders(fixture, blue));
    must(fixture.room.take_over(blue, false, fixture.now));
    fixture.wait(5);
    EXPECT_TRUE(has_orders(fixture, blue));
}

TEST(Takeover, TheTurnWaitsForTheHumanAndTheAgentGetsItsFullTimeBack) {
    RoomFixture fixture(match_of({agent, idle_bot}, lockstep));
    fixture.begin_battle();
    must(fixture.room.take_over(red, true, fixture.now));
    fixture.wait(500);
    must(fixture.room.take_over(red, false, fixture.now));
    fixture.wait(119);
    EXPECT_EQ(fixture.status().turn, 1);
    fixture.wait(2);
    EXPECT_EQ(fixture.status().turn, 2);
}

TEST(Takeover, AutoAdvanceIsOffWhileAHumanCommands) {
    RoomFixture fixture(match_of({agent, idle_bot}));
    fixture.begin_battle();
    must(fixture.room.take_over(red, true, fixture.now));
    fixture.wait(60);
    EXPECT_TRUE(fixture.event_texts(red, "auto_advance").empty());
    must(fixture.room.take_over(red, false, fixture.now));
    EXPECT_EQ(fixture.view(red).auto_advance_in, 45_s);
}

TEST(Takeover, ANewMatchGivesTheSeatBackAndIsNoPlaytest) {
    RoomFixture fixture(match_of({agent, idle_bot}));
    fixture.begin_battle();
    must(fixture.room.take_over(red, true, fixture.now));
    EXPECT_TRUE(fixture.status().playtest);
    must(fixture.room.set_up(fixture.room.setup()));
    EXPECT_FALSE(fixture.status().playtest);
    EXPECT_EQ(fixture.status().participants[0].kind, SeatKind::agent);
    EXPECT_TRUE(fixture.status().participants[0].present);
}

TEST(Directive, ReachesOnlyItsAgentAndEveryoneLearnsOfThePlaytest) {
    RoomFixture fixture(match_of({agent, agent, idle_bot}));
    fixture.begin_battle();
    EXPECT_TRUE(is_refused(fixture.room.send_directive(gold, "Charge"), error::wrong_phase));
    EXPECT_FALSE(fixture.status().playtest);
    must(fixture.room.send_directive(red, "Hold\nthe ford"));
    EXPECT_EQ(fixture.event_texts(red, "directive"), std::vector<std::string>{"The host tells red: Hold the ford"});
    EXPECT_TRUE(fixture.event_texts(blue, "directive").empty());
    EXPECT_EQ(fixture.event_texts(blue, "playtest").size(), 1U);
}

TEST(HotSeat, KeepsEachHumansOwnViewOfEveryTickOfTheLastTurn) {
    RoomFixture fixture(match_of({human, human, rush_bot}));
    fixture.begin_battle();
    for (const Seat seat : {red, blue}) must(fixture.end_turn(seat, 1));
    fixture.wait(1);
    const RoomSnapshot snapshot = fixture.room.snapshot();
    ASSERT_EQ(snapshot.status().turn, 2);
    EXPECT_EQ(snapshot.for_viewer(gold).turn_recap, nullptr);
    ASSERT_NE(snapshot.for_viewer(blue).turn_recap, nullptr);
    Ticks time;
    for (const std::any& held : *snapshot.for_viewer(blue).turn_recap) {
        const auto view = std::any_cast<std::shared_ptr<const battle::View>>(held);
        EXPECT_EQ(view->viewer, blue);
        EXPECT_EQ(view->time, time += 1_ticks);
    }
    EXPECT_EQ(time, 10_s);
}

}  // namespace
}  // namespace sandtable::match
