#include <algorithm>

#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/invariant_checker.hpp"

namespace sandtable::battle {
namespace {

/// A river 6 m wide along the x axis.
BattleOptions river_with(const std::string& fords, const std::string& other_features = {}) {
    return {R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}], "fords": [)" + fords +
            "]}" + other_features};
}

const std::string two_fords = R"({"x": -30, "y": 0, "width": 14}, {"x": 30, "y": 0, "width": 14})";
const std::string narrow_ford = R"({"x": 0, "y": 0, "width": 6})";

/// Puts the first army in two files on one bank, and sends it to the matching places on the other bank.
void expect_army_to_cross(BattleFixture& match, FordIndex ford, int way) {
    const FordGeometry& crossing = match.battle.field->rivers().fords()[ford];
    const auto place_of = [&](int number, int bank) {
        return crossing.centre + crossing.across * ((10_m + 6_m * ((number - 1) / 2)) * bank) +
               crossing.across.left() * (number % 2 == 0 ? 5_m : -5_m);
    };
    for (Regiment& regiment : match.battle.regiments) {
        const int number = regiment.id.number;
        regiment.pose = regiment.id.seat == red
                            ? Pose{place_of(number, -way), bearing(place_of(1, -way), place_of(1, way))}
                            : Pose{at(-74 + number, 74), {}};
    }
    begin(match.battle);
    for (int number = 1; number <= 8; ++number) {
        // The first regiments to cross go furthest.
        const Point goal = place_of(9 - number, way);
        EXPECT_EQ(match.move(RegimentId{red, number}.text(), goal.x.amount(), goal.y.amount()).fords,
                  std::vector{ford});
    }
    InvariantChecker checker(match.battle);
    const auto all_have_arrived = [&] {
        checker.inspect();
        return std::ranges::none_of(match.battle.regiments,
                                    [](const Regiment& each) { return each.order.has_value(); });
    };
    EXPECT_TRUE(match.run_until(all_have_arrived, 150_s));
    EXPECT_EQ(match.events(EventKind::arrived).size(), 8U);
    EXPECT_EQ(checker.violations(), "");
}

TEST(Fords, ARiverIsCrossedOnlyAtAFord) {
    BattleFixture field({{{"swordsmen", 5, -20}}, {blue_reserve}}, river_with(two_fords));
    field.move("red-1", 5, 20);
    ASSERT_TRUE(field.run_until([&] { return field["red-1"].position().y > 0_m; }));
    EXPECT_NEAR(field["red-1"].position().x.amount(), 30, 7);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1"));
}

TEST(Fords, ARegimentPicksTheBestFordByItself) {
    BattleFixture field({{{"swordsmen", -5, -20}, {"swordsmen", -5, -40}}, {blue_reserve}}, river_with(two_fords));
    EXPECT_EQ(field.move("red-1", -5, 20).fords, std::vector<FordIndex>{0});
    EXPECT_EQ(field.move("red-2", 50, 20).fords, std::vector<FordIndex>{1});
}

TEST(Fords, TheBestFordIsTheQuickestForThatUnitType) {
    BattleFixture field({{{"swordsmen", -8, -30}, {"knights", -8, -36}}, {blue_reserve}},
                        river_with(two_fords, R"(, {"kind": "woods", "x": -30, "y": 0, "radius": 20})"));
    EXPECT_EQ(field.move("red-1", -8, 30).fords, std::vector<FordIndex>{0});
    EXPECT_EQ(field.move("red-2", -8, 36).fords, std::vector<FordIndex>{1});
}

TEST(Fords, EventsNameAFordByItsId) {
    BattleFixture field({{{"swordsmen", 30, -10}}, {blue_reserve}}, river_with(two_fords));
    field.move("red-1", 30, 20);
    ASSERT_TRUE(field.run_until(EventKind::ford, "red-1"));
    EXPECT_TRUE(mentions(event_text(field.events(EventKind::ford).front(), *field.battle.rules), "ford-2"));
}

TEST(Fords, WadingHalvesSpeed) {
    BattleFixture field({{{"swordsmen", 30, -2}}, {blue_reserve}}, river_with(two_fords));
    field.move("red-1", 30, 20);
    EXPECT_NEAR(field.speed_of("red-1"), 0.6, 0.01);
}

TEST(Fords, AWadingRegimentTakesAQuarterMoreDamage) {
    const std::vector<std::vector<Unit>> duel{{{"swordsmen", 30, -3.2}}, {{"spearmen", 30, 0, south}}};
    const double on_land = BattleFixture(duel).harm_to("blue-1", 10_s);
    EXPECT_NEAR(BattleFixture(duel, river_with(two_fords)).harm_to("blue-1", 10_s) / on_land, 1.25, 0.01);
}

TEST(Fords, AGoalInTheRiverIsMovedToTheBankAndTheReceiptSaysSo) {
    BattleFixture field({{{"swordsmen", 0, -20}}, {blue_reserve}}, river_with(two_fords));
    const OrderReceipt receipt = field.move("red-1", 0, 0);
    EXPECT_LT(metres_between(must(receipt.order.place()), at(0, -5)), 1);
    EXPECT_TRUE(mentions(receipt.notes.at(0), "in the river"));
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1"));
}

TEST(Fords, AGoalBeyondARiverWithNoFordIsRefused) {
    BattleFixture field({{{"swordsmen", 0, -20}}, {blue_reserve}}, river_with(""));
    EXPECT_TRUE(is_refused(field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(0, 20)}),
                           error::bad_argument, "no ford"));
}

TEST(Fords, ArchersShootAcrossARiverWithNoFord) {
    BattleFixture field({{{"archers", 0, -40}}, {{"spearmen", 0, 20}}}, river_with(""));
    field.attack("red-1", "blue-1");
    EXPECT_TRUE(field.run_until(EventKind::volley, "red-1"));
}

TEST(Fords, ARegimentThatCannotGetThroughIsReportedBlocked) {
    BattleFixture field({{{"spearmen", 0, -1.6}, {"swordsmen", 0, -15}}, {{"spearmen", 0, 1.6, south}}},
                        river_with(narrow_ford));
    field.move("red-2", 0, 30);
    ASSERT_TRUE(field.run_until(EventKind::blocked, "red-2", 30_s));
    EXPECT_EQ(field.events(EventKind::blocked).front().audience, SeatSet(red));
    EXPECT_EQ(field.speed_of("red-2"), 0);
}

TEST(Fords, ARegimentThatStandsBehindAFightSoonSaysWhoIsInItsWay) {
    BattleFixture field({{{"spearmen", 0, -1.6}, {"swordsmen", 0, -6}}, {{"spearmen", 0, 1.6, south}}},
                        river_with(narrow_ford));
    field.move("red-2", 0, 30);
    ASSERT_TRUE(field.run_until(EventKind::blocked, "red-2", 7_s));
    EXPECT_TRUE(mentions(event_text(field.events(EventKind::blocked).front(), *field.battle.rules),
                         "red-1 spearmen is fighting in its way. Let it wait"));
    EXPECT_TRUE(field.view(red).own[1].blocked);
}

TEST(Fords, ARegimentThatTheRiverStopsSaysSo) {
    BattleFixture field({{{"mage", 0, -10}}, {{"spearmen", 0, 45}}}, river_with(""));
    field.cast("red-1", "fireball", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::blocked, "red-1", 30_s));
    EXPECT_TRUE(mentions(event_text(field.events(EventKind::blocked).front(), *field.battle.rules), "the river"));
}

TEST(Fords, ABlockedRegimentGoesOnOnceTheWayIsClear) {
    BattleFixture field(
        {{{"great_weapons", 0, -1.6}, {"swordsmen", 0, -15}}, {{"archers", 0, 1.2, south}, blue_reserve}},
        river_with(narrow_ford));
    field.move("red-2", -20, 30);
    ASSERT_TRUE(field.run_until(EventKind::blocked, "red-2"));
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-2"));
}

TEST(Fords, AMarchFightsAnEnemyWhoHoldsTheOnlyFord) {
    BattleFixture field({{{"swordsmen", 0, -20}}, {{"spearmen", 0, 0, south}}}, river_with(narrow_ford));
    field.move("red-1", 0, 30);
    EXPECT_TRUE(field.run_until([&] { return field.activity("red-1") == Activity::fighting; }, 30_s));
}

TEST(Fords, FriendsQueueAtANarrowFord) {
    BattleFixture field({{{"spearmen", 0, -8}, {"swordsmen", 0, -12}}, {blue_reserve}}, river_with(narrow_ford));
    field.move("red-1", 0, 40);
    field.move("red-2", 0, 30);
    const auto overlap = [&] { return separation(field["red-1"].formation, field["red-2"].formation).gap < 0_m; };
    EXPECT_FALSE(field.run_until(overlap, 60_s));
    EXPECT_EQ(field.events(EventKind::arrived).size(), 2U);
}

TEST(Fords, EightRegimentsAllCrossEveryFordOfEveryMapEitherWay) {
    int crossings = 0;
    for (const std::string& map : shipped().map_names()) {
        for (FordIndex ford = 0; ford < BattleFixture(map, 2, 1).battle.field->rivers().fords().size(); ++ford) {
            for (const int way : {1, -1}) {
                SCOPED_TRACE(map + " " + ford_id(ford) + " way " + std::to_string(way));
                BattleFixture match(map, 2, 1);
                expect_army_to_cross(match, ford, way);
                ++crossings;
            }
        }
    }
    EXPECT_GE(crossings, 14);
}

}  // namespace
}  // namespace sandtable::battle
