#include <algorithm>

#include "tests/sim/room_fixture.hpp"

namespace sandtable::match {
namespace {

bool has_orders(const Table& table, Seat seat) {
    return std::ranges::any_of(table.view(seat).own, [](const auto& regiment) { return regiment.order.has_value(); });
}

TEST(Takeover, ABotGivesNoOrdersUntilItHasItsSeatBack) {
    Table table(match_of({idle_bot, rush_bot}));
    table.open();
    must(table.room.take_over(blue, true, table.now));
    table.wait(5);
    EXPECT_FALSE(has_orders(table, blue));
    must(table.room.take_over(blue, false, table.now));
    table.wait(5);
    EXPECT_TRUE(has_orders(table, blue));
}

TEST(Takeover, TheTurnWaitsForTheHumanAndTheAgentGetsItsFullTimeBack) {
    Table table(match_of({agent, idle_bot}, lockstep));
    table.begin_battle();
    must(table.room.take_over(red, true, table.now));
    table.wait(500);
    must(table.room.take_over(red, false, table.now));
    table.wait(119);
    EXPECT_EQ(table.status().turn, 1);
    table.wait(2);
    EXPECT_EQ(table.status().turn, 2);
}

TEST(Takeover, TheSilenceRuleRestsWhileAHumanCommands) {
    Table table(match_of({agent, idle_bot}));
    table.begin_battle();
    must(table.room.take_over(red, true, table.now));
    table.wait(60);
    EXPECT_TRUE(table.told(red, "auto_advance").empty());
    must(table.room.take_over(red, false, table.now));
    EXPECT_EQ(table.view(red).auto_advance_in, 45_s);
}

TEST(Takeover, ANewMatchGivesTheSeatBackAndIsNoPlaytest) {
    Table table(match_of({agent, idle_bot}));
    table.begin_battle();
    must(table.room.take_over(red, true, table.now));
    EXPECT_TRUE(table.status().playtest);
    must(table.room.set_up(table.room.setup()));
    EXPECT_FALSE(table.status().playtest);
    EXPECT_EQ(table.status().participants[0].kind, SeatKind::agent);
    EXPECT_TRUE(table.status().participants[0].present);
}

TEST(Directive, ReachesOnlyItsAgentAndEveryoneLearnsOfThePlaytest) {
    Table table(match_of({agent, agent, idle_bot}));
    table.begin_battle();
    EXPECT_TRUE(is_refused(table.room.direct(gold, "Charge"), error::wrong_phase));
    EXPECT_FALSE(table.status().playtest);
    must(table.room.direct(red, "Hold\nthe ford"));
    EXPECT_EQ(table.told(red, "directive"), std::vector<std::string>{"The host tells red: Hold the ford"});
    EXPECT_TRUE(table.told(blue, "directive").empty());
    EXPECT_EQ(table.told(blue, "playtest").size(), 1U);
}

TEST(HotSeat, KeepsEachHumansOwnViewOfEveryTickOfTheLastTurn) {
    Table table(match_of({human, human, rush_bot}));
    table.begin_battle();
    for (const Seat seat : {red, blue}) must(table.end_turn(seat, 1));
    table.wait(1);
    const RoomSnapshot snapshot = table.room.snapshot();
    ASSERT_EQ(snapshot.status().turn, 2);
    EXPECT_EQ(snapshot.outlook(gold).last_turn, nullptr);
    ASSERT_NE(snapshot.outlook(blue).last_turn, nullptr);
    Ticks time;
    for (const std::any& held : *snapshot.outlook(blue).last_turn) {
        const auto view = std::any_cast<std::shared_ptr<const battle::View>>(held);
        EXPECT_EQ(view->viewer, blue);
        EXPECT_EQ(view->time, time += 1_ticks);
    }
    EXPECT_EQ(time, 10_s);
}

}  // namespace
}  // namespace sandtable::match
