#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

const BattleOptions winding_river{R"({"kind": "river", "width": 6, "fords": [{"x": 26, "y": 1, "width": 20}], "points":
    [{"x": -80, "y": -2}, {"x": 14, "y": -2}, {"x": 32, "y": 3}, {"x": 46, "y": 11}, {"x": 80, "y": 26}]})"};

/// red-1 fights blue-1 beside the end of a ford, with `newcomer` as red-2.
BattleFixture fight_by_the_ford(const Unit& newcomer) {
    BattleFixture field({{{"knights", 37.3, -7.2, 177}, newcomer}, {{"swordsmen", 33, -7, -3}}}, winding_river);
    field.run(1_s);
    return field;
}

const Unit between_bank_and_fight{"spearmen", 42, -1, -148};

TEST(GapPath, AMarchEdgesBetweenAFightAndTheRiver) {
    BattleFixture field = fight_by_the_ford(between_bank_and_fight);
    field.move("red-2", 28, 3);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-2", 35_s)) << field["red-2"].position();
    EXPECT_TRUE(field.events(EventKind::blocked).empty());
}

TEST(GapPath, AnAttackerBetweenAFightAndTheRiverReachesTheNearFlank) {
    BattleFixture field = fight_by_the_ford(between_bank_and_fight);
    field.attack("red-2", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-2", 20_s)) << field["red-2"].position();
    EXPECT_EQ(field.events(EventKind::clash, "red-2").front().arc, Arc::flank);
    EXPECT_GT(field["red-2"].position().y, field["blue-1"].position().y);
}

TEST(GapPath, AnAttackerTakesTheNearestFreeSide) {
    for (const Unit& attacker :
         {Unit{"great_weapons", 43, -11, -148}, Unit{"spearmen", 36, -16, 151}, Unit{"spearmen", 43, -14, 55}}) {
        BattleFixture field = fight_by_the_ford(attacker);
        field.attack("red-2", "blue-1");
        EXPECT_TRUE(field.run_until(EventKind::clash, "red-2", 15_s)) << attacker.x << ", " << attacker.y;
        EXPECT_LT(field["red-2"].position().y, field["blue-1"].position().y);
    }
}

TEST(GapPath, AnAttackerGetsToAFightFromEverySide) {
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const Point start = direction_of(Angle::from_degrees(degrees)) * 14_m;
        BattleFixture field(
            {{{"knights", 0, -4.3}, {"spearmen", 5.7, 1, west}, {"swordsmen", start.x.amount(), start.y.amount()}},
             {{"spearmen", 0, 0, south}}});
        field.run(1_s);
        field.attack("red-3", "blue-1");
        EXPECT_TRUE(field.run_until([&] { return field["red-3"].opponent.has_value(); }, 30_s)) << degrees;
    }
}

TEST(GapPath, TheReceiptNamesAFightInTheWayUnlessItPinsTheTarget) {
    BattleFixture field({{{"spearmen", 0, -3.2}, {"swordsmen", 0, -20}}, {{"spearmen", 0, 0, south}, {"mage", 0, 20}}});
    field.run(1_s);
    EXPECT_TRUE(mentions(field.attack("red-2", "blue-2").notes.at(0), "red-1 and blue-1 are in the way"));
    EXPECT_TRUE(fight_by_the_ford({"spearmen", 48, -8}).attack("red-2", "blue-1").notes.empty());
    EXPECT_TRUE(fight_by_the_ford({"spearmen", 22, -10}).attack("red-2", "blue-1").notes.empty());
}

}  // namespace
}  // namespace sandtable::battle
