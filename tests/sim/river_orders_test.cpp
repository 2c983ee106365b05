// How orders are carried out when a river lies between a regiment and its goal or its enemy.

#include <algorithm>

#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

/// Runs from west to east through the middle, with ford-1 in the west and ford-2 in the east.
const BattleOptions river_with_two_fords{
    R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}],
        "fords": [{"x": -40, "y": 0, "width": 14}, {"x": 40, "y": 0, "width": 14}]})"};

const Unit in_the_western_ford{"spearmen", -40, 0, south};

std::vector<FordIndex> fords_waded(const BattleFixture& field) {
    std::vector<FordIndex> fords;
    for (const Event& event : field.events(EventKind::ford, "red-1")) fords.push_back(event.ford);
    return fords;
}

TEST(OverWater, EngageMarchesPastAnEnemyOnTheFarBankWhereverItStands) {
    for (int x = -30; x <= 30; x += 5) {
        BattleFixture field({{{"knights", -34, -8, east}}, {{"spearmen", static_cast<double>(x), 6, south}}},
                            river_with_two_fords);
        field.hold("blue-1");
        must(field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(25, -8), .engage = true}));
        const auto is_settled = [&] { return !field["red-1"].order || field["red-1"].opponent; };
        EXPECT_TRUE(field.run_until(is_settled, 35_s)) << x;
    }
}

TEST(OverWater, DefendKeepsItsPostAgainstAnEnemyOnTheFarBank) {
    BattleFixture field({{{"spearmen", 0, -7}}, {{"archers", 0, 7, south}}}, river_with_two_fords);
    must(field.order({.regiment = "red-1", .kind = OrderKind::defend, .place = at(0, -7)}));
    field.run(60_s);
    EXPECT_EQ(field["red-1"].position(), at(0, -7));
}

TEST(OverWater, DefendMeetsAnEnemyThatIsNearByTheFord) {
    BattleFixture field({{{"spearmen", 40, -8}}, {{"swordsmen", 40, 7, south}}}, river_with_two_fords);
    must(field.order({.regiment = "red-1", .kind = OrderKind::defend, .place = at(40, -8)}));
    EXPECT_TRUE(field.run_until(EventKind::clash, "red-1", 30_s));
}

TEST(OverWater, DefendingArchersShootAcross) {
    BattleFixture field({{{"archers", 0, -7}}, {{"spearmen", 0, 7, south}}}, river_with_two_fords);
    must(field.order({.regiment = "red-1", .kind = OrderKind::defend, .place = at(0, -7)}));
    EXPECT_TRUE(field.run_until(EventKind::volley, "red-1", 12_s));
}

TEST(OverWater, TheFortyFiveSecondRuleAdvancesOnTheEnemyThatIsNearestOnFoot) {
    BattleOptions options = river_with_two_fords;
    options.red_is_an_agent = true;
    BattleFixture field({{{"swordsmen", 0, -8}}, {{"spearmen", 0, 8, south}, {"spearmen", 0, -45}}}, options);
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-1", 90_s));
    EXPECT_EQ(field.events(EventKind::clash, "red-1").front().target, id_of("blue-2"));
}

TEST(OverWater, ArchersShootFromTheirOwnBankAndTheReceiptGivesThatTime) {
    BattleFixture field({{{"archers", 0, -40}}, {{"spearmen", 0, 20, south}}}, river_with_two_fords);
    const OrderReceipt receipt = field.attack("red-1", "blue-1");
    EXPECT_TRUE(receipt.fords.empty());
    EXPECT_NEAR(must(receipt.eta).amount(), 12.5, 0.5);
    ASSERT_TRUE(field.run_until(EventKind::volley, "red-1", 14_s));
    EXPECT_NEAR(field["red-1"].position().x.amount(), 0, 0.5);
}

TEST(OverWater, AMageCastsFromItsOwnBank) {
    BattleFixture field({{{"mage", 0, -40}}, {{"spearmen", 0, 20, south}}}, river_with_two_fords);
    const OrderReceipt receipt = field.cast("red-1", "fireball", "blue-1");
    EXPECT_TRUE(receipt.fords.empty());
    ASSERT_TRUE(field.run_until(EventKind::spell, "red-1", 30_s));
    EXPECT_NEAR(field.battle.time.amount(), must(receipt.eta).amount(), 2);
}

TEST(OverWater, ArchersCrossWhenTheTargetIsOutOfRangeOfTheBank) {
    BattleFixture field({{{"archers", 10, -10}}, {{"spearmen", 10, 50, south}}}, river_with_two_fords);
    const OrderReceipt receipt = field.attack("red-1", "blue-1");
    EXPECT_EQ(receipt.fords, std::vector<FordIndex>{1});
    ASSERT_TRUE(field.run_until(EventKind::volley, "red-1"));
    EXPECT_NEAR(field.battle.time.amount(), must(receipt.eta).amount(), 5);
}

TEST(HeldFord, AMoveTakesTheFreeFordAndItsReceiptSaysWhy) {
    BattleFixture field({{{"knights", -20, -30}}, {in_the_western_ford}}, river_with_two_fords);
    const OrderReceipt receipt = field.move("red-1", -20, 30);
    EXPECT_TRUE(mentions(receipt.notes.at(0), "blue-1 holds ford-1"));
    EXPECT_EQ(receipt.fords, std::vector<FordIndex>{1});
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_NEAR(field.battle.time.amount(), must(receipt.eta).amount(), 4);
    EXPECT_TRUE(field.events(EventKind::clash).empty());
}

TEST(HeldFord, ARetreatTakesTheFreeFord) {
    BattleFixture field({{{"knights", -30, 30, south}}, {in_the_western_ford}}, river_with_two_fords);
    must(field.order({.regiment = "red-1", .kind = OrderKind::retreat}));
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_EQ(fords_waded(field), std::vector<FordIndex>{1});
}

TEST(HeldFord, AMarchTurnsAwayWhenTheEnemyComesIntoSightAndSaysSo) {
    BattleFixture field({{{"knights", -35, -74}}, {in_the_western_ford}}, river_with_two_fords);
    const OrderReceipt receipt = field.move("red-1", -35, 30);
    EXPECT_EQ(receipt.fords, std::vector<FordIndex>{0}) << "the enemy is out of sight";
    EXPECT_TRUE(receipt.notes.empty());
    ASSERT_TRUE(field.run_until(EventKind::arrived, "red-1"));
    EXPECT_EQ(fords_waded(field), std::vector<FordIndex>{1});
    EXPECT_EQ(field.events(EventKind::rerouted).size(), 1U);
}

TEST(HeldFord, EngageGoesThroughIt) {
    BattleFixture field({{{"knights", -40, -30}}, {in_the_western_ford}}, river_with_two_fords);
    must(field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(-40, 30), .engage = true}));
    EXPECT_TRUE(field.run_until(EventKind::clash, "red-1", 20_s));
}

TEST(HeldFord, AFlankAttackFromNearbyDoesNotMarchOffToAnotherFord) {
    BattleFixture field({{{"swordsmen", -40, -12}}, {{"spearmen", -40, 6, south}}}, river_with_two_fords);
    const OrderReceipt receipt = must(
        field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1", .side = AttackSide::flank}));
    EXPECT_EQ(std::ranges::count(receipt.fords, 1), 0);
    EXPECT_TRUE(field.run_until(EventKind::clash, "red-1", 45_s));
}

TEST(HeldFord, WithNoFreeFordTheReceiptNamesTheEnemyAndGivesNoTime) {
    BattleFixture field({{{"knights", -5, -30}}, {in_the_western_ford, {"spearmen", 40, 0, south}}},
                        river_with_two_fords);
    const OrderReceipt receipt = field.move("red-1", -5, 30);
    EXPECT_TRUE(mentions(receipt.notes.at(0), "blue-1 holds ford-1 and no other ford is free"));
    EXPECT_FALSE(receipt.eta);
}

TEST(HeldFord, APlanCrossesTheFarFordAndTakesTheArchersInTheRear) {
    BattleFixture field({{{"knights", 20, -20}}, {{"archers", -10, 15, south}, in_the_western_ford}},
                        river_with_two_fords);
    field.hold("blue-1", south);
    field.move("red-1", 40, 15);
    const OrderReceipt receipt = must(field.order(
        {.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1", .queue = true, .side = AttackSide::rear}));
    ASSERT_TRUE(field.run_until(EventKind::clash, "red-1"));
    EXPECT_EQ(field.events(EventKind::clash, "red-1").front().arc, Arc::rear);
    EXPECT_NEAR(field.battle.time.amount(), must(receipt.eta).amount(), 8);
}

}  // namespace
}  // namespace sandtable::battle
