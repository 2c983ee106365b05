#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

/// Red stands at the origin facing north, and blue touches its front, turned to `facing`.
BattleFixture duel(std::string_view striker, std::string_view target, double facing = south,
                   const BattleOptions& options = {}) {
    BattleFixture apart({{{striker}}, {{target, 0, 30, facing}}});
    const Length touching = apart["red-1"].formation.half_depth + apart["blue-1"].formation.reach(Direction{}.left());
    return BattleFixture({{{striker}}, {{target, 0, touching.amount() + 0.2, facing}}}, options);
}

double harm_a_second(BattleFixture field) {
    return field.harm_to("blue-1", 5_s) / 5;
}

/// The morale that blue loses in five seconds, beyond what its wounds cost it.
double extra_morale_loss(double facing) {
    BattleFixture field = duel("swordsmen", "spearmen", facing);
    const double percent_lost = field.harm_to("blue-1", 5_s) / 2.4;
    return 100 - field["blue-1"].morale.amount() - 1.8 * percent_lost;
}

TEST(Melee, RegimentsInContactFightWithoutBeingTold) {
    BattleFixture field = duel("swordsmen", "spearmen");
    field.run(5_s);
    for (const char* id : {"red-1", "blue-1"}) {
        EXPECT_EQ(field.activity(id), Activity::fighting);
        EXPECT_LT(field[id].health_left(), 100_percent);
    }
}

TEST(Melee, RegimentsAMetreApartDoNotFight) {
    EXPECT_EQ(harm_a_second(BattleFixture({{{"swordsmen"}}, {{"spearmen", 0, 4, south}}})), 0);
}

TEST(Melee, DamageIsFrontTimesHitChanceTimesDamageLessArmour) {
    EXPECT_NEAR(harm_a_second(duel("swordsmen", "spearmen")), 8 * 0.40 * 2.2 * 0.80 / 6, 0.01);
    EXPECT_NEAR(harm_a_second(duel("swordsmen", "archers")), 8 * 0.55 * 2.2 * 0.95 / 6, 0.01);
    EXPECT_NEAR(harm_a_second(duel("archers", "swordsmen")), 9 * 0.25 * 1.5 * 0.75 / 6, 0.01);
}

TEST(Melee, TheHitChanceStaysBetweenFifteenAndEightyPercent) {
    for (const auto& [attack, chance] : {std::pair(0, 0.15), std::pair(20, 0.80)}) {
        BattleFixture field = duel("swordsmen", "spearmen");
        UnitType changed = *field["red-1"].type;
        changed.attack = attack;
        field["red-1"].type = &changed;
        EXPECT_NEAR(harm_a_second(field), 8 * chance * 2.2 * 0.80 / 6, 0.01);
    }
}

TEST(Melee, LuckVariesTheBlowsALittle) {
    const double average = harm_a_second(duel("swordsmen", "spearmen"));
    const double first = harm_a_second(duel("swordsmen", "spearmen", south, {.with_luck = true, .seed = 1}));
    const double second = harm_a_second(duel("swordsmen", "spearmen", south, {.with_luck = true, .seed = 2}));
    EXPECT_NE(first, second);
    EXPECT_NEAR(first, average, average * 0.15);
    EXPECT_NEAR(second, average, average * 0.15);
}

TEST(Melee, GreatWeaponsHalveArmour) {
    EXPECT_NEAR(harm_a_second(duel("great_weapons", "knights")), 6 * 0.50 * 3.2 * (1 - 0.225) / 6, 0.01);
}

TEST(Melee, SpearsDoFiftyPercentMoreToCavalry) {
    EXPECT_NEAR(harm_a_second(duel("spearmen", "knights")), 1.5 * 8 * 0.35 * 2.0 * 0.55 / 6, 0.01);
}

TEST(Melee, NeitherSideStrikesFirst) {
    BattleFixture field = duel("swordsmen", "swordsmen");
    field.run(60_s);
    EXPECT_EQ(field["red-1"].health, field["blue-1"].health);
}

TEST(Melee, AFightHoldsTogetherWhenTwoMarchesCollideAtACorner) {
    BattleFixture field({{{"swordsmen"}}, {{"swordsmen", 4, 5.2, -120}}});
    field.move("red-1", 4, 6);
    field.move("blue-1", 0, -1);
    field.run(60_s);
    EXPECT_EQ(field.events(EventKind::clash).size(), 1U);
}

TEST(Melee, AFightBetweenIdleRegimentsHoldsTogetherAsRanksFall) {
    BattleFixture field = duel("knights", "knights");
    ASSERT_TRUE(field.run_until(EventKind::flee, "blue-1", 300_s));
    EXPECT_EQ(field["blue-1"].formation.half_depth * 2, 260_cm) << "one rank is left";
    EXPECT_EQ(field.events(EventKind::clash).size(), 1U);
}

TEST(Hills, BlowsStruckDownhillDoAFifthMore) {
    const BattleOptions slope{R"({"kind": "hill", "x": 0, "y": -10, "radius": 20, "height": 6})"};
    const BattleOptions rise{R"({"kind": "hill", "x": 0, "y": 13, "radius": 20, "height": 6})"};
    const double level = harm_a_second(duel("swordsmen", "spearmen"));
    EXPECT_NEAR(harm_a_second(duel("swordsmen", "spearmen", south, slope)) / level, 1.2, 0.01);
    EXPECT_EQ(harm_a_second(duel("swordsmen", "spearmen", south, rise)), level);
}

TEST(Flank, RunsFromSixtyToAHundredAndThirtyFiveDegreesOffTheFacing) {
    const auto arc_at = [](double degrees) {
        return arc_struck({}, direction_of(Angle::from_degrees(degrees)) * 10_m);
    };
    for (const double side : {1.0, -1.0}) {
        EXPECT_EQ(arc_at(side * 59), Arc::front);
        EXPECT_EQ(arc_at(side * 61), Arc::flank);
        EXPECT_EQ(arc_at(side * 134), Arc::flank);
        EXPECT_EQ(arc_at(side * 136), Arc::rear);
    }
}

TEST(Flank, BlowsOnTheFlankAndRearDoMoreHarm) {
    const double front = harm_a_second(duel("swordsmen", "spearmen"));
    EXPECT_NEAR(harm_a_second(duel("swordsmen", "spearmen", east)) / front, 1.35, 0.01);
    EXPECT_NEAR(harm_a_second(duel("swordsmen", "spearmen", north)) / front, 1.75, 0.01);
}

TEST(Flank, BlowsOnTheFlankAndRearShockAndThenDrainMorale) {
    EXPECT_NEAR(extra_morale_loss(south), 0, 0.05);
    EXPECT_NEAR(extra_morale_loss(east), 10 + 5 * 0.4, 0.05);
    EXPECT_NEAR(extra_morale_loss(north), 20 + 5 * 0.8, 0.05);
}

TEST(Flank, ARegimentStruckFromBehindHitsBackAtHalfStrengthUntilItHasTurned) {
    const double face_to_face = duel("swordsmen", "spearmen").harm_to("red-1", 5_s);
    BattleFixture field = duel("spearmen", "spearmen", north);
    BattleFixture from_behind = duel("swordsmen", "spearmen", north);
    EXPECT_NEAR(from_behind.harm_to("red-1", 5_s) / face_to_face, 0.5, 0.01);
    EXPECT_TRUE(field.run_until([&] { return arc_struck(field["blue-1"].pose, {}) == Arc::front; }, 45_s));
}

TEST(Flank, AFlankAttackWinsAnEvenFightWithAQuarterOfItsMoraleToSpare) {
    BattleFixture field = duel("swordsmen", "swordsmen", east);
    field.attack("red-1", "blue-1");
    ASSERT_TRUE(field.run_until(EventKind::flee, "blue-1"));
    EXPECT_GT(field["red-1"].morale.amount(), 25);
}

TEST(Flank, ARearAttackWinsAFightThatIsLostFromTheFront) {
    for (const auto& [facing, winner] : {std::pair(south, blue), std::pair(north, red)}) {
        BattleFixture field = duel("spearmen", "swordsmen", facing);
        field.attack("red-1", "blue-1");
        field.run(300_s);
        EXPECT_EQ(must(field.battle.outcome).winners, std::vector{winner}) << facing;
    }
}

TEST(Flank, ASecondRegimentOnTheFlankBreaksAnEnemyInAThirdOfTheTime) {
    const auto time_to_break = [](const std::vector<Unit>& attackers) {
        BattleFixture field({attackers, {{"spearmen", 0, 0, south}}});
        EXPECT_TRUE(field.run_until(EventKind::flee, "blue-1"));
        return field.battle.time;
    };
    EXPECT_LT(time_to_break({{"swordsmen", 0, -3.2}, {"swordsmen", -5.7, 2.6, east}}) * 3,
              time_to_break({{"swordsmen", 0, -3.2}}));
}

}  // namespace
}  // namespace sandtable::battle
