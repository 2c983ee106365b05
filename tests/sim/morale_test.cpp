#include "sim/battle/content/map_generator.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

void break_morale(BattleFixture& field, const std::string& id) {
    field[id].morale = {};
    field.run(1_ticks);
}

BattleFixture lone_runaway(double y = 0) {
    BattleFixture field({{{"spearmen", 0, y}, red_reserve}, {blue_reserve}});
    break_morale(field, "red-1");
    return field;
}

TEST(Morale, FallsByOnePointEightForEachPercentOfHealthLost) {
    BattleFixture field({{{"mage"}}, {{"archers", 0, 30}}});
    field.cast("red-1", "fireball", "blue-1");
    EXPECT_EQ(field.harm_to("blue-1", 3_s), 18);
    EXPECT_EQ(field["blue-1"].morale.amount(), 90 - 18);
}

TEST(Morale, FallsByEightWhenAFriendWithinTwentyMetresFlees) {
    BattleFixture field({{{"spearmen"}, {"spearmen", 20}, {"spearmen", -21}}, {{"spearmen", 0, 15}}});
    break_morale(field, "red-1");
    field.run(5_s);
    EXPECT_EQ(field["red-2"].morale.amount(), 92);
    EXPECT_EQ(field["red-3"].morale.amount(), 100);
    EXPECT_EQ(field["blue-1"].morale.amount(), 100);
}

TEST(Flight, AtZeroMoraleARegimentFleesFromItsEnemy) {
    BattleFixture field({{{"archers"}, red_reserve}, {{"great_weapons", 0, 2.7, south}}});
    ASSERT_TRUE(field.run_until([&] { return field["red-1"].morale == Morale{}; }));
    EXPECT_EQ(field.activity("red-1"), Activity::fleeing);
    EXPECT_EQ(field.harm_to("blue-1", 10_s), 0);
    EXPECT_LT(field["red-1"].position().y, -15_m);
}

TEST(Flight, ARegimentFacesAboutAtOnceAndOutrunsItsOwnMarchingPace) {
    BattleFixture field = lone_runaway();
    EXPECT_NEAR(field.speed_of("red-1"), 1.1 * 1.6, 0.02);
    EXPECT_NEAR(field["red-1"].pose.facing.degrees(), south, 1);
}

TEST(Rally, ComesAtHalfMoraleAfterFifteenSafeSeconds) {
    BattleFixture field = lone_runaway();
    ASSERT_TRUE(field.run_until(EventKind::rally, "red-1"));
    EXPECT_EQ(field.battle.time, 15_s + 1_ticks);
    EXPECT_EQ(field["red-1"].morale.amount(), 50);
    field.move("red-1", 0, 0);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1"));
}

TEST(Rally, WaitsUntilNoEnemyIsWithinTwentyMetres) {
    BattleFixture field({{{"spearmen"}, red_reserve}, {{"spearmen", 0, 5, south}}});
    break_morale(field, "red-1");
    ASSERT_TRUE(field.run_until([&] { return !within(field["red-1"].position(), at(0, 5), 20_m); }));
    const Ticks safe_from = field.battle.time;
    ASSERT_TRUE(field.run_until(EventKind::rally, "red-1"));
    EXPECT_NEAR((field.battle.time - safe_from).amount(), 15, 0.15);
}

TEST(Rally, IsNotStoppedByAFleeingEnemy) {
    // The two run past each other, each towards its own side.
    BattleFixture field({{{"spearmen", 0, 15}, red_reserve}, {{"spearmen", 12, -15}, blue_reserve}});
    field["blue-1"].morale = {};
    break_morale(field, "red-1");
    ASSERT_TRUE(field.run_until(EventKind::rally, "red-1"));
    EXPECT_NEAR(field.battle.time.amount(), 15, 0.2);
    EXPECT_EQ(field.events(EventKind::rally).size(), 2U);
}

TEST(Rally, IsStoppedByAnEnemyAcrossARiverOnlyIfAFordIsNear) {
    const auto rallies_at = [](const std::string& ford_x) {
        BattleFixture field({{{"spearmen", 0, -6}, red_reserve}, {{"spearmen", 0, 6, south}}},
                            {R"({"kind": "river", "width": 4, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}],
                                 "fords": [{"y": 0, "width": 8, "x": )" +
                             ford_x + "}]}"});
        break_morale(field, "red-1");
        EXPECT_TRUE(field.run_until(EventKind::rally, "red-1"));
        return field.battle.time.amount();
    };
    EXPECT_NEAR(rallies_at("60"), 15, 0.2);
    EXPECT_GT(rallies_at("8"), 19);
}

TEST(Flight, GoesRoundEnemiesThatStandBetweenItAndItsOwnSide) {
    for (const double y : {0.0, 30.0, 55.0}) {
        BattleFixture field({{{"light_cavalry", 1, y}, red_reserve}, {{"spearmen", 0, y - 5}, {"mage", -9, y - 6}}});
        break_morale(field, "red-1");
        ASSERT_TRUE(field.run_until(EventKind::rally, "red-1")) << y;
        EXPECT_LT(field["red-1"].position().y.amount(), y - 20);
    }
}

TEST(Flight, InBotBattlesRunawaysHardlyEverLeaveByTheEnemysSide) {
    int flights = 0;
    int by_the_far_side = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        BattleFixture match(content::generate_map(seed, 2), 2, seed);
        std::vector<std::unique_ptr<Bot>> bots;
        for (const Seat seat : {red, blue}) bots.push_back(make_bot(default_bot, seed, seat));
        match.play_out(bots);
        flights += static_cast<int>(match.events(EventKind::flee).size());
        for (const Event& event : match.events(EventKind::fled_the_field)) {
            const Regiment& runaway = match.battle[event.actor];
            by_the_far_side +=
                static_cast<int>(along(runaway.position(), match.battle.army_of(runaway).zone.area.forward) > 30_m);
        }
    }
    EXPECT_GT(flights, 200);
    EXPECT_LE(by_the_far_side, 1);
}

TEST(Rally, HappensOnlyOnce) {
    BattleFixture field = lone_runaway();
    ASSERT_TRUE(field.run_until(EventKind::rally, "red-1"));
    break_morale(field, "red-1");
    EXPECT_EQ(field.activity("red-1"), Activity::destroyed);
    EXPECT_EQ(field.events(EventKind::routed, "red-1").size(), 1U);
}

TEST(Rally, DoesNotHappenHalfOffTheField) {
    BattleFixture field = lone_runaway(-51);
    EXPECT_TRUE(field.run_until(EventKind::fled_the_field, "red-1"));
    EXPECT_TRUE(field.events(EventKind::rally).empty());
}

TEST(Flight, BelowAFifthOfItsHealthARegimentIsLost) {
    for (const auto& [health, fate] : {std::pair(47.0, Activity::destroyed), std::pair(48.0, Activity::fleeing)}) {
        BattleFixture field({{{"spearmen"}, red_reserve}, {blue_reserve}});
        field["red-1"].health = Health::from(health);
        break_morale(field, "red-1");
        EXPECT_EQ(field.activity("red-1"), fate) << health;
    }
}

TEST(Flight, ARegimentThatIsCorneredForFifteenSecondsIsLost) {
    BattleFixture field(
        {{{"spearmen"}, red_reserve},
         {{"spearmen", 0, 3.2, south}, {"spearmen", 0, -3.2}, {"mage", 5.2, 0, west}, {"mage", -5.2, 0, east}}});
    break_morale(field, "red-1");
    ASSERT_TRUE(field.run_until(EventKind::cornered, "red-1"));
    EXPECT_NEAR(field.battle.time.amount(), 15, 0.3);
}

TEST(Flight, RunsAlongTheBankWhenTheWayToTheFordLeadsIntoAnEnemy) {
    BattleFixture field(
        {{{"light_cavalry", -19, 9, west}, red_reserve}, {{"archers", -27, 9, east}, {"mage", -22, 24}}},
        {R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}],
                        "fords": [{"x": -40, "y": 0, "width": 14}]})"});
    break_morale(field, "red-1");
    field.run(6_s);
    EXPECT_GT(field["red-1"].position().x, -5_m);
    EXPECT_GT(field["red-1"].position().y, 0_m);
}

TEST(Flight, ARegimentThatLeavesTheFieldIsLost) {
    BattleFixture field = lone_runaway(-70);
    ASSERT_TRUE(field.run_until(EventKind::fled_the_field, "red-1"));
    EXPECT_LT(field["red-1"].position().y, -80_m);
    EXPECT_EQ(field.activity("red-1"), Activity::destroyed);
}

}  // namespace
}  // namespace sandtable::battle
