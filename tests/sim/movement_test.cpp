#include <algorithm>

#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

const BattleOptions all_woods{R"({"kind": "woods", "x": 0, "y": 0, "radius": 160})"};

double marching_speed(std::string_view type, const BattleOptions& options = {}) {
    BattleFixture field({{{type}}, {blue_reserve}}, options);
    field.move("red-1", 0, 60);
    return field.speed_of("red-1");
}

/// The narrowest gap between two regiments while the first carries out its move.
Length closest_on_the_way(BattleFixture& field, const std::string& marcher, const std::string& other) {
    Length closest = 100_m;
    const auto has_arrived = [&] {
        closest = std::min(closest, separation(field[marcher].formation, field[other].formation).gap);
        return !field[marcher].order;
    };
    EXPECT_TRUE(field.run_until(has_arrived));
    return closest;
}

TEST(Movement, IsFreeOfAnyGrid) {
    BattleFixture field({{{"swordsmen", 0, 0, 31}}, {blue_reserve}});
    field.move("red-1", 28.765, 17.284);
    field.run(10_s);
    EXPECT_NEAR(bearing({}, field["red-1"].position()).degrees(), 31, 0.5);
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_LE(metres_between(field["red-1"].position(), at(28.765, 17.284)), 0.05);
}

TEST(Movement, ARegimentWheelsAndMarchesAsOneFormation) {
    BattleFixture field({{{"spearmen"}}, {blue_reserve}});
    field.move("red-1", 40, 0);
    field.run(1_s);
    EXPECT_NEAR(field["red-1"].pose.facing.degrees(), 45, 0.5);
    field.run(10_s);
    const Box& formation = field["red-1"].formation;
    EXPECT_EQ(formation.centre, field["red-1"].position());
    EXPECT_NEAR(formation.reach({}).amount(), 1.5, 0.2);
    EXPECT_NEAR(formation.reach(Direction{}.left()).amount(), 4, 0.2);
}

TEST(Movement, EachUnitTypeKeepsItsOwnSpeed) {
    EXPECT_NEAR(marching_speed("spearmen"), 1.1, 0.01);
    EXPECT_NEAR(marching_speed("knights"), 2.2, 0.01);
    EXPECT_NEAR(marching_speed("light_cavalry"), 2.8, 0.01);
}

TEST(Woods, SlowFootByAFifthAndHorseByHalf) {
    EXPECT_NEAR(marching_speed("spearmen", all_woods), 1.1 * 0.8, 0.01);
    EXPECT_NEAR(marching_speed("knights", all_woods), 2.2 * 0.5, 0.01);
}

TEST(Movement, TheReceiptEstimatesTheArrivalTime) {
    for (const char* type : {"spearmen", "knights"}) {
        BattleFixture field({{{type, 0, -50, south}}, {blue_reserve}},
                            {R"({"kind": "woods", "x": 5, "y": 0, "radius": 20})"});
        const OrderReceipt receipt = field.move("red-1", 0, 50);
        ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
        EXPECT_NEAR(field.battle.time.amount(), must(receipt.eta).amount(), 2) << type;
    }
}

TEST(Movement, AGoalAtTheVeryEdgeIsMovedInAndTheReceiptSaysSo) {
    BattleFixture field({{{"knights"}}, {blue_reserve}});
    const OrderReceipt receipt = field.move("red-1", -80, 0);
    EXPECT_EQ(must(receipt.order.place()), at(-75, 0));
    EXPECT_TRUE(mentions(receipt.notes.at(0), "too near the edge"));
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1"));
}

TEST(Movement, AnAttackerReachesARegimentThatStartsAtTheEdge) {
    for (const Unit& target : {Unit{"archers", 0, 78.5, south}, Unit{"mage", 10, 80, east}, Unit{"mage", 80, 80}}) {
        BattleFixture field({{{"swordsmen", std::min(target.x, 70.0), 55}}, {target}});
        field.attack("red-1", "blue-1");
        ASSERT_TRUE(field.run_until(EventKind::clash, "red-1", 22_s)) << field["red-1"].position();
        field.move("red-1", 0, 40);
        EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    }
}

TEST(Traffic, AMarchGoesRoundAnEnemyWithoutAFight) {
    BattleFixture field({{{"swordsmen", 0, -30}}, {{"spearmen", 0, 0, south}}});
    field.move("red-1", 0, 30);
    EXPECT_GT(closest_on_the_way(field, "red-1", "blue-1"), 0_m);
    EXPECT_TRUE(field.events(EventKind::clash).empty());
}

TEST(Traffic, EnemiesWhoMeetHeadOnNeverPassThroughEachOther) {
    BattleFixture field({{{"light_cavalry", 0, -30}}, {{"light_cavalry", 0, 30, south}}});
    field.attack("red-1", "blue-1");
    field.attack("blue-1", "red-1");
    const auto overlap = [&] { return separation(field["red-1"].formation, field["blue-1"].formation).gap < 0_m; };
    EXPECT_FALSE(field.run_until(overlap, 30_s));
    EXPECT_EQ(field.activity("red-1"), Activity::fighting);
}

TEST(Traffic, ARegimentBetweenTwoEnemiesCannotWheelIntoEither) {
    BattleFixture field({{{"spearmen"}}, {{"spearmen", 0, 3.2, south}, {"spearmen", 0, -3.2}}});
    must(field.order({.regiment = "red-1", .kind = OrderKind::retreat}));
    const auto overlap = [&] {
        return std::min(separation(field["red-1"].formation, field["blue-1"].formation).gap,
                        separation(field["red-1"].formation, field["blue-2"].formation).gap) < 0_m;
    };
    EXPECT_FALSE(field.run_until(overlap, 30_s));
}

TEST(Traffic, FriendsWhoMeetHeadOnMakeWayForEachOther) {
    BattleFixture field({{{"swordsmen", 0, -20}, {"spearmen", 0, 20, south}}, {blue_reserve}});
    field.move("red-1", 0, 30);
    field.move("red-2", 0, -30);
    EXPECT_GT(closest_on_the_way(field, "red-1", "red-2"), -1_m);
    EXPECT_TRUE(field.events(EventKind::blocked).empty());
}

TEST(Traffic, ARegimentFilesThroughALongLineOfFriends) {
    std::vector<Unit> army{{"knights", 0, -20}};
    for (int place = -3; place <= 3; ++place) army.push_back({"spearmen", place * 9.0});
    BattleFixture field({army, {blue_reserve}});
    const OrderReceipt receipt = field.move("red-1", 0, 20);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1", must(receipt.eta) + 2_s));
    EXPECT_EQ(field["red-5"].position(), at(0, 0));
}

TEST(Traffic, AnAttackerGoesRoundAFightingFriendToReachTheEnemy) {
    BattleFixture field({{{"spearmen", 0, -3.2}, {"swordsmen", 0, -25}}, {{"spearmen", 0, 0, south}}});
    field.attack("red-2", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-2", 40_s));
    EXPECT_EQ(field.events(EventKind::clash, "red-2").front().arc, Arc::flank);
}

TEST(Traffic, FormationsThatStartOnTopOfEachOtherEaseApart) {
    BattleFixture field({{{"spearmen"}, {"swordsmen", 40}, {"knights", 40}}, {{"spearmen"}}});
    field.run(15_s);
    EXPECT_GE(separation(field["red-1"].formation, field["blue-1"].formation).gap, 0_m);
    EXPECT_GE(separation(field["red-2"].formation, field["red-3"].formation).gap, 0_m);
}

TEST(Traffic, ARegimentThatStopsShortSaysWhy) {
    BattleFixture field({{{"spearmen", 0, -20}, {"swordsmen"}}, {blue_reserve}});
    field.hold("red-2");
    field.move("red-1", 0, 0);
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_EQ(event_text(field.events(EventKind::arrived).front(), *field.battle.rules),
              "red-1 spearmen stopped at (0, -3), short of (0, 0), and is idle: red-2 swordsmen is in the way");
}

TEST(Traffic, ARegimentDoesNotStopShortOfAFreeGoalForAFriendThatItPasses) {
    BattleFixture field({{{"spearmen", 0, -4.5}, {"swordsmen", 5, -3.5}}, {blue_reserve}});
    field.hold("red-2");
    field.move("red-1", 0, 0);
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_LE(metres_between(field["red-1"].position(), {}), 0.05);
}

TEST(Traffic, AFleeingEnemyDoesNotKeepARegimentThatIsBoundElsewhereFighting) {
    BattleFixture field({{{"spearmen", 0, -3.2}, {"spearmen", 0, 3.2, south}}, {{"spearmen"}, blue_reserve}});
    field["blue-1"].morale = {};
    field.run(1_ticks);
    field.move("red-1", 30, -4);
    field.run(2_ticks);
    ASSERT_FALSE(field["red-1"].contacts.empty());
    EXPECT_EQ(field.activity("red-1"), Activity::moving);
    EXPECT_EQ(field.activity("red-2"), Activity::fighting);
}

TEST(Traffic, AClashEventNamesTheRegimentThatMovedInAsItsActor) {
    // The knights side-step into the archers' front, and so meet it with their own flank.
    BattleFixture field({{{"archers"}}, {{"knights", 0, 7, east}}});
    field.hold("red-1", north);
    field.move("blue-1", 0, 5);
    ASSERT_TRUE(field.run_until(EventKind::clash, ""));
    EXPECT_EQ(field.events(EventKind::clash).front().actor, id_of("blue-1"));
}

TEST(Traffic, RegimentsSentToOneSpotAllArriveAndThenStandApart) {
    BattleFixture field(
        {{{"spearmen", -20, -20}, {"swordsmen", 0, -25}, {"knights", 20, -20}, {"archers", 0, 25, south}},
         {blue_reserve}});
    for (const char* id : {"red-1", "red-2", "red-3", "red-4"}) field.move(id, 0, 0);
    field.run(60_s);
    EXPECT_EQ(field.events(EventKind::arrived).size(), 4U);
    for (const Regiment& regiment : field.battle.regiments) {
        EXPECT_EQ(regiment.velocity, Point{}) << regiment.id.text();
        for (const Neighbour& other : regiment.neighbours) EXPECT_GE(other.separation.gap, 0_m) << regiment.id.text();
    }
}

}  // namespace
}  // namespace sandtable::battle
